<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>ogx</groupId>
    <artifactId>ogx-parent</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>ogx-schema</artifactId>
  <description>XSDs for Ogre's XML formats, and the JAXB classes generated from them.</description>

  <dependencies>
    <dependency>
      <groupId>jakarta.xml.bind</groupId>
      <artifactId>jakarta.xml.bind-api</artifactId>
      <version>4.0.5</version>
    </dependency>
  </dependencies>
</project>
