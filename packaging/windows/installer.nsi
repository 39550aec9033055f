; Installs Stet for one user, without an administrator. Package.cmake defines VERSION, TREE, ICON, PICTURE and OUTPUT.
Target amd64-unicode
SetCompressor /SOLID lzma
SetCompressorDictSize 64 ; The two programs are nearly the same.
ManifestDPIAware true
RequestExecutionLevel user

!include LogicLib.nsh
!include MUI2.nsh
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Stet"
!define FILE_TYPE "Stet.Manuscript"

Name Stet
OutFile "${OUTPUT}"
BrandingText "Stet ${VERSION}"
InstallDir "$LOCALAPPDATA\Programs\Stet"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEFINISHPAGE_BITMAP_STRETCH AspectFitHeight
!define MUI_WELCOMEPAGE_TEXT "$(welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\bin\stet.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(dataStays)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE SpanishInternational

; The German and Spanish are model-translated.
LangString welcome ${LANG_ENGLISH} "Stet ${VERSION} will be installed for you alone, and needs no administrator.$\n$\nIt replaces any earlier version. Your manuscripts, notes and history stay as they are."
LangString welcome ${LANG_GERMAN} "Stet ${VERSION} wird nur für Sie installiert und braucht keinen Administrator.$\n$\nEs ersetzt jede frühere Version. Ihre Manuskripte, Notizen und der Verlauf bleiben, wie sie sind."
LangString welcome ${LANG_SPANISHINTERNATIONAL} "Stet ${VERSION} se instalará solo para ti, sin administrador.$\n$\nSustituye a cualquier versión anterior. Tus manuscritos, notas e historial quedan como están."
LangString dataStays ${LANG_ENGLISH} "Stet will be removed. Your manuscripts, notes, history and settings stay."
LangString dataStays ${LANG_GERMAN} "Stet wird entfernt. Ihre Manuskripte, Notizen, der Verlauf und die Einstellungen bleiben."
LangString dataStays ${LANG_SPANISHINTERNATIONAL} "Se quitará Stet. Tus manuscritos, notas, historial y ajustes se conservan."
LangString isRunning ${LANG_ENGLISH} "Stet is running. Close it, and then try again."
LangString isRunning ${LANG_GERMAN} "Stet läuft. Schließen Sie es, und versuchen Sie es dann erneut."
LangString isRunning ${LANG_SPANISHINTERNATIONAL} "Stet está abierto. Ciérralo y vuelve a intentarlo."

; A program that is running cannot be opened for writing. It is never closed for the writer.
!macro WaitFor program
    ${DoWhile} ${FileExists} "$INSTDIR\bin\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\bin\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(isRunning)" /SD IDCANCEL IDCANCEL`
            Abort "$(isRunning)"
        ${EndIf}
    ${Loop}
!macroend

; Only what Stet put there, whatever else the folder holds.
!macro RemoveProgram
    !insertmacro WaitFor stet.exe
    !insertmacro WaitFor stet.com
    Delete "$INSTDIR\bin\stet.exe"
    Delete "$INSTDIR\bin\stet.com"
    Delete "$INSTDIR\bin\qt.conf"
    RMDir /r "$INSTDIR\share\stet"
!macroend

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${TREE}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Stet.lnk" "$INSTDIR\bin\stet.exe"

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Stet
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\bin\stet.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1

    ; Stet joins "Open with", and takes no file type from another program.
    WriteRegStr HKCU "Software\Classes\${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\bin\stet.exe" "%1"'
    WriteRegStr HKCU "Software\Classes\.md\OpenWithProgids" "${FILE_TYPE}" ""
    WriteRegStr HKCU "Software\Classes\.fountain\OpenWithProgids" "${FILE_TYPE}" ""
SectionEnd

Section Uninstall
    !insertmacro RemoveProgram
    Delete "$INSTDIR\uninstall.exe"
    Delete "$SMPROGRAMS\Stet.lnk"
    RMDir "$INSTDIR\bin"
    RMDir "$INSTDIR\share"
    RMDir "$INSTDIR"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    DeleteRegKey HKCU "Software\Classes\${FILE_TYPE}"
    DeleteRegValue HKCU "Software\Classes\.md\OpenWithProgids" "${FILE_TYPE}"
    DeleteRegValue HKCU "Software\Classes\.fountain\OpenWithProgids" "${FILE_TYPE}"
SectionEnd
