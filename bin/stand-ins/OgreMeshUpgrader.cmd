@echo off
rem Takes the command line of OgreMeshUpgrader and runs ogx.
call "%~dp0..\ogx.cmd" --as OgreMeshUpgrader %*
exit /b %ERRORLEVEL%
