packages:
  - apps/*
  - packages/*

# Makes every script a single command on a fresh clone.
verifyDepsBeforeRun: install

# Any pnpm 10 will do, so run the one that was started rather than fetch the one in package.json, which turbo needs.
managePackageManagerVersions: false
