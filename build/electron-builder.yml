appId: org.hotwash.Hotwash
directories:
  buildResources: build/icons
# Everything is bundled into out/, so no package is shipped.
files: [out, build/assets, build/icons/icon.png, '!node_modules']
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
  enableCookieEncryption: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true
win:
  target: [nsis, portable]
nsis:
  # electron-builder registers a file type only in an install for all users.
  perMachine: true
mac:
  category: public.app-category.utilities
  target: { target: dmg, arch: [x64, arm64] }
linux:
  category: Game
  executableName: hotwash
  maintainer: The Hotwash authors
  target: [AppImage, deb]
