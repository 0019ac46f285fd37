<?xml version="1.0" encoding="UTF-8"?>
<!-- LWJGL keeps each platform's libraries in a folder of its own, so one jar can hold them all. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>natives</id>
  <formats>
    <format>jar</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <fileSets>
    <fileSet>
      <directory>target/natives</directory>
      <outputDirectory>.</outputDirectory>
      <fileMode>0644</fileMode>
      <directoryMode>0755</directoryMode>
    </fileSet>
  </fileSets>
</assembly>
