# Puts the folder of hotwash.cmd on the user's PATH, and takes it off again.
!include LogicLib.nsh
!include WinMessages.nsh
!include WordFunc.nsh

# SIGN is + to add, and - to remove.
!macro changePath SIGN
  Push $0
  Push $1
  Push $2
  ReadRegStr $0 HKCU Environment Path
  # A PATH that is too long for NSIS reads as empty or cut short, and must not be written back.
  StrCpy $1 0
  System::Call 'advapi32::RegGetValueW(p 0x80000001, w "Environment", w "Path", i 0x1000ffff, p 0, p 0, *i 0 r1)'
  StrLen $2 "$INSTDIR\bin;"
  IntOp $1 $1 / 2
  IntOp $1 $1 + $2
  ${If} $1 < ${NSIS_MAX_STRLEN}
    ${WordAdd} $0 ";" "${SIGN}$INSTDIR\bin" $1
    ${If} $1 != $0
      WriteRegExpandStr HKCU Environment Path $1
      SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=2000
    ${EndIf}
  ${EndIf}
  Pop $2
  Pop $1
  Pop $0
!macroend

!macro customInstall
  !insertmacro changePath +
!macroend

!macro customUnInstall
  !insertmacro changePath -
!macroend
