; The Windows installer. build.py defines VERSION, PROGRAM (the folder to pack), INSTALLER and COMPRESSOR.
; It installs for one user, and never touches the data folder, %LOCALAPPDATA%\krallen.

Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID ${COMPRESSOR}
AllowSkipFiles off
Name "Krallen"
BrandingText "Krallen ${VERSION}"
OutFile "${INSTALLER}"

!define FOLDER "$LOCALAPPDATA\Programs\Krallen"
!define PYTHON "${FOLDER}\program\pythonw.exe"
!define ICON "${FOLDER}\program\krallen.ico"
; -I keeps the settings and packages of any other Python on the computer out.
!define ARGUMENTS "-I -m krallen.desktop"
!define APPS_ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Krallen"

!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh

!define MUI_ICON "${PROGRAM}/krallen.ico"
!define MUI_UNICON "${PROGRAM}/krallen.ico"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_TEXT "$(Installed)"
!define MUI_FINISHPAGE_RUN "${PYTHON}"
!define MUI_FINISHPAGE_RUN_PARAMETERS "${ARGUMENTS}"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German

!macro Text name english german
    LangString ${name} ${LANG_ENGLISH} "${english}"
    LangString ${name} ${LANG_GERMAN} "${german}"
!macroend

!insertmacro Text Welcome \
    "This installs Krallen ${VERSION} for you. It needs no administrator and no internet.$\n$\nIf you have Krallen already, your games and your library stay as they are." \
    "Hiermit installierst du Krallen ${VERSION}. Du brauchst dafür weder Administratorrechte noch Internet.$\n$\nFalls du Krallen schon hast, bleiben deine Spiele und deine Bibliothek erhalten."
!insertmacro Text Installed \
    "The green paw on the desktop and in the Start menu opens Krallen in your browser." \
    "Die grüne Pfote auf dem Desktop und im Startmenü öffnet Krallen in deinem Browser."
!insertmacro Text DataStays \
    "This removes the program. Your games and your library stay in $LOCALAPPDATA\krallen." \
    "Das Programm wird entfernt. Deine Spiele und deine Bibliothek bleiben in $LOCALAPPDATA\krallen."
!insertmacro Text StillRunning \
    "Krallen is still running.$\n$\nOpen it with the green paw, and choose “Quit” on its Start screen. Then try again here." \
    "Krallen läuft noch.$\n$\nÖffne es mit der grünen Pfote und wähle auf der Startseite „Beenden“. Versuche es dann hier noch einmal."
!insertmacro Text TooOld \
    "Krallen needs Windows 10 or later." \
    "Krallen braucht Windows 10 oder neuer."

; Windows refuses to open a running program for writing. Cancel, or a silent run, ends with nothing changed.
!macro WaitUntilKrallenHasQuit
    ${DoWhile} ${FileExists} "${PYTHON}"
        ClearErrors
        FileOpen $0 "${PYTHON}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONINFORMATION "$(StillRunning)" /SD IDCANCEL IDRETRY`
            SetErrorLevel 2
            Quit
        ${EndIf}
    ${Loop}
!macroend

Section
    ${IfNot} ${AtLeastWin10}
        MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
        Quit
    ${EndIf}
    !insertmacro WaitUntilKrallenHasQuit

    ; No module of another version may remain.
    RMDir /r "${FOLDER}\program"
    SetOutPath "${FOLDER}\program"
    File /r "${PROGRAM}/*"
    WriteUninstaller "${FOLDER}\Uninstall.exe"

    ; The shortcuts' working folder. A browser that Krallen opens inherits it, and would keep ours from being removed.
    SetOutPath "$PROFILE"
    CreateShortcut "$DESKTOP\Krallen.lnk" "${PYTHON}" "${ARGUMENTS}" "${ICON}"
    CreateShortcut "$SMPROGRAMS\Krallen.lnk" "${PYTHON}" "${ARGUMENTS}" "${ICON}"

    WriteRegStr HKCU "${APPS_ENTRY}" DisplayName "Krallen"
    WriteRegStr HKCU "${APPS_ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APPS_ENTRY}" DisplayIcon "${ICON}"
    WriteRegStr HKCU "${APPS_ENTRY}" UninstallString '"${FOLDER}\Uninstall.exe"'
    WriteRegDWORD HKCU "${APPS_ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${APPS_ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
    !insertmacro WaitUntilKrallenHasQuit
    Delete "$DESKTOP\Krallen.lnk"
    Delete "$SMPROGRAMS\Krallen.lnk"
    RMDir /r "${FOLDER}\program"
    Delete "${FOLDER}\Uninstall.exe"
    RMDir "${FOLDER}"
    DeleteRegKey HKCU "${APPS_ENTRY}"
SectionEnd
