@echo off
rem A console does not wait for a program that has a window, but it does wait for a script that runs one.
"%~dp0..\Hotwash.exe" %*
exit /b %errorlevel%
