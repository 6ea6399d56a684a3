@echo off
rem Double-click this file to start Spillebord.
setlocal
title Spillebord
if not exist "%~dp0scripts\play" goto packed

rem Each Python is asked to run something, since Windows has a "python" that only leads to its Store.
set "PYTHON="
set "OLD="
call :try py -3
call :try python
call :try python3
for /d %%F in ("%LOCALAPPDATA%\Programs\Python\Python3*") do call :try "%%~F\python.exe"
for /d %%F in ("%ProgramFiles%\Python3*") do call :try "%%~F\python.exe"
if not defined PYTHON goto missing

%PYTHON% "%~dp0scripts\play" %*
if "%ERRORLEVEL%"=="0" exit /b 0
echo.
echo Spillebord has stopped. The lines above say why.
goto wait

:try
if defined PYTHON exit /b
%* -c "import sys; sys.exit(42 if sys.version_info >= (3, 11) else 41)" <nul >nul 2>nul
if "%ERRORLEVEL%"=="41" set "OLD=yes"
if "%ERRORLEVEL%"=="42" set PYTHON=%*
exit /b

:packed
echo Spillebord must be unpacked first.
echo Right-click the zip file, choose "Extract All", and double-click this file in the new folder.
goto wait

:missing
if defined OLD echo The Python on this computer is too old for Spillebord, which needs 3.11 or newer.
if not defined OLD echo Spillebord needs Python, a free program that is not on this computer yet.
echo.
echo   1. Go to https://www.python.org/downloads/ and download Python.
echo   2. Open the file that you get, and install it.
echo   3. Double-click "Start on Windows" again.

:wait
echo.
pause
exit /b 1
