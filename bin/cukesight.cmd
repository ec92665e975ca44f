@echo off
rem The command line of a clone, for cmd and PowerShell. It runs bin/cukesight in the Bash that comes with Git.
setlocal DisableDelayedExpansion
set "GIT_BASH="
for /f "delims=" %%g in ('git --exec-path 2^>nul') do set "GIT_BASH=%%~fg\..\..\..\bin\bash.exe"
if not exist "%GIT_BASH%" goto missing
rem Bash would take an argument such as /cart for a file, and rewrite it.
set "MSYS2_ARG_CONV_EXCL=*"
"%GIT_BASH%" "%~dp0cukesight" %*
exit /b %ERRORLEVEL%

:missing
echo In a clone, Cukesight needs Git for Windows on the PATH. Install it, or run "mvn package -DskipTests" and unpack the zip file in target. 1>&2
exit /b 2
