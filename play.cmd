@echo off
rem Installs the game, asks whether to share it, and serves. Arguments go to `qwirkle serve`.
setlocal
if exist "%~dp0scripts\play.py" goto find_python
echo Unpack the whole download first: right-click it and choose Extract All. Then start this in the new folder.
goto failed

:find_python
set "NEW_ENOUGH=import sys; sys.exit(sys.version_info < (3, 11))"
set "PYTHON=py -3"
call %PYTHON% -c "%NEW_ENOUGH%" >nul 2>&1
if %errorlevel% equ 0 goto play
set "PYTHON=python"
call %PYTHON% -c "%NEW_ENOUGH%" >nul 2>&1
if %errorlevel% equ 0 goto play
set "PYTHON=uv run --no-project --isolated --python 3.13 python"
call uv --version >nul 2>&1
if %errorlevel% equ 0 goto play
echo This needs Python 3.11 or newer, from https://www.python.org/downloads/, or uv: winget install --id astral-sh.uv
goto failed

:play
call %PYTHON% "%~dp0scripts\play.py" %*
if %errorlevel% neq 0 goto failed
pause
exit /b 0

:failed
pause
exit /b 1
