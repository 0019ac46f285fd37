@echo off
rem Takes the command line of OgreMeshTool and runs ogx.
call "%~dp0..\ogx.cmd" --as OgreMeshTool %*
exit /b %ERRORLEVEL%
