@echo off
rem Starts ogx. OGX_OPTS adds JVM options, and JAVA_HOME picks the JVM.
setlocal
set "OGX_JAVA=java"
if defined JAVA_HOME set "OGX_JAVA=%JAVA_HOME%\bin\java"
"%OGX_JAVA%" -XX:+UseSerialGC -Xmn16m -XX:MaxRAMPercentage=50 -XX:-UsePerfData -XX:InlineSmallCode=500 -XX:FreqInlineSize=100 "-Dogx.launcher=%~f0" -Dsun.misc.unsafe.memory.access=allow %OGX_OPTS% -jar "%~dp0..\lib\ogx-converter.jar" %*
exit /b %ERRORLEVEL%
