@echo off
rem Takes the command line of OgreXMLConverter and runs ogx.
call "%~dp0..\ogx.cmd" --as OgreXMLConverter %*
exit /b %ERRORLEVEL%
