# The installer's own macros as a program, since electron-builder's whole installer needs plug-ins that Debian lacks.
Target amd64-unicode
OutFile path-macros.exe
SilentInstall silent
RequestExecutionLevel user
InstallDir C:\Hotwash
!include FileFunc.nsh
!include build/windows/installer.nsh

Section
  ${GetParameters} $0
  ${If} $0 == /u
    !insertmacro customUnInstall
  ${Else}
    !insertmacro customInstall
  ${EndIf}
SectionEnd
