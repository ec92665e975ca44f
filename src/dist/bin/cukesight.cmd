@echo off
rem The command line, from any folder. JAVA_OPTS takes options for Java.
rem Java glue of your own goes on CLASSPATH, with -Dcucumber.glue=your.package.
setlocal DisableDelayedExpansion
set "JAVA=java.exe"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if defined JAVA_HOME (dir "%JAVA%" >nul 2>&1) else (where /q java.exe)
if errorlevel 1 goto missing
set "JARS=%~dp0..\lib\*"
if defined CLASSPATH set "JARS=%JARS%;%CLASSPATH%"
"%JAVA%" -XX:TieredStopAtLevel=1 -Djava.awt.headless=true %JAVA_OPTS% -cp "%JARS%" dev.cukesight.cli.Main %*
exit /b %ERRORLEVEL%

:missing
echo Cukesight needs Java 17 or later, and there is no "%JAVA%". Install it, or set JAVA_HOME to its folder. 1>&2
exit /b 2
