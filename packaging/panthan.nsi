; The Windows installer. installer.py gives it VERSION, PROGRAM, PICTURES and PACKAGE.

; Wine without its 32-bit half runs only a 64-bit installer, and NSIS for Windows makes only 32-bit ones.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma

!include Integration.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define LISTING "Software\Microsoft\Windows\CurrentVersion\Uninstall\Panthan"
!define SUFFIX "Software\Classes\.panthan"
!define TYPE "Panthan.Campaign"
!define SHORTCUT "$SMPROGRAMS\Panthan.lnk"

Name "Panthan"
OutFile "${PACKAGE}"
BrandingText "Panthan ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
InstallDir "$LOCALAPPDATA\Programs\Panthan"
InstallDirRegKey HKCU "${LISTING}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Panthan"
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Panthan Setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!define MUI_ICON "${PICTURES}\icon.ico"
!define MUI_UNICON "${PICTURES}\icon.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURES}\banner.bmp"
!define MUI_WELCOMEPAGE_TITLE "Install Panthan ${VERSION}"
!define MUI_WELCOMEPAGE_TEXT "A character builder and campaign manager for Prince Valiant on Mars.$\n$\n\
  It is installed for you alone, and needs no administrator.$\n$\n\
  If you have Panthan already, this takes its place. Your campaigns, characters and backups stay as they are."
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "Panthan is installed"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu. A double-click on a campaign opens it too."
!define MUI_FINISHPAGE_RUN "$INSTDIR\Panthan.exe"
!define MUI_FINISHPAGE_RUN_TEXT "Open Panthan now"
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your campaigns, characters and backups stay where they are."
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; A running program's file cannot be opened for writing. Going on would leave half of one version and half of another.
!macro WaitUntilClosed FILE
  ${DoWhile} ${FileExists} "$INSTDIR\${FILE}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${FILE}" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Panthan is open. Close it, then click Retry." /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
!macroend

; Only what is ours, since somebody may have saved a campaign beside the program.
!macro RemoveProgram
  !insertmacro WaitUntilClosed Panthan.exe
  !insertmacro WaitUntilClosed panthan-cli.exe
  ${If} ${FileExists} "$INSTDIR\_internal\panthan\*"
    RMDir /r "$INSTDIR\_internal"
  ${EndIf}
  Delete "$INSTDIR\Panthan.exe"
  Delete "$INSTDIR\panthan-cli.exe"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_ICONSTOP "Panthan needs a 64-bit Windows 10 or later." /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${PROGRAM}\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "${SHORTCUT}" "$INSTDIR\Panthan.exe"

  WriteRegStr HKCU "${SUFFIX}" "" "${TYPE}"
  WriteRegStr HKCU "Software\Classes\${TYPE}" "" "Panthan campaign"
  WriteRegStr HKCU "Software\Classes\${TYPE}\DefaultIcon" "" "$INSTDIR\Panthan.exe,0"
  WriteRegStr HKCU "Software\Classes\${TYPE}\shell\open\command" "" '"$INSTDIR\Panthan.exe" "%1"'
  ${NotifyShell_AssocChanged}

  WriteRegStr HKCU "${LISTING}" DisplayName "Panthan"
  WriteRegStr HKCU "${LISTING}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTING}" DisplayIcon "$INSTDIR\Panthan.exe"
  WriteRegStr HKCU "${LISTING}" Publisher "The Panthan project"
  WriteRegStr HKCU "${LISTING}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${LISTING}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${LISTING}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegDWORD HKCU "${LISTING}" NoModify 1
  WriteRegDWORD HKCU "${LISTING}" NoRepair 1
  SectionGetSize 0 $0
  WriteRegDWORD HKCU "${LISTING}" EstimatedSize $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "${SHORTCUT}"

  ReadRegStr $0 HKCU "${SUFFIX}" ""
  ${If} $0 == "${TYPE}"
    DeleteRegKey HKCU "${SUFFIX}"
  ${EndIf}
  DeleteRegKey HKCU "Software\Classes\${TYPE}"
  ${NotifyShell_AssocChanged}
  DeleteRegKey HKCU "${LISTING}"
SectionEnd
