appId: org.hotwash.Hotwash
directories:
  buildResources: build/icons
# Everything is bundled into out/, so no package is shipped.
files:
  - out
  - build/assets
  - build/icons/icon.png
  - '!node_modules'
  # The launcher, which sets Electron up for a checkout or the npm package.
  - '!out/main/{cli.js,open-window-*}'
extraResources: { from: out/THIRD-PARTY-NOTICES.txt, to: THIRD-PARTY-NOTICES.txt }
npmRebuild: false
electronLanguages: [en-US]
publish: null
fileAssociations:
  - ext: yfs
    name: YSFlight replay
    description: YSFlight replay
    mimeType: application/x-ysflight-replay
    role: Viewer
electronFuses:
  runAsNode: false
  # Hotwash keeps no cookies, and with this on macOS asks for the Keychain after each update.
  enableCookieEncryption: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true
win:
  target: [nsis, portable]
  extraFiles: { from: build/windows/hotwash.cmd, to: bin/hotwash.cmd }
nsis:
  perMachine: false
  include: build/windows/installer.nsh
portable:
  # A folder for each start, so that one does not delete another's files. electron-builder's own docs say false for this.
  unpackDirName: true
mac:
  category: public.app-category.utilities
  target: { target: dmg, arch: [x64, arm64] }
linux:
  category: Game
  executableName: hotwash
  maintainer: The Hotwash authors
  target: [AppImage, deb]
