packages:
  - apps/*
  - packages/*

# Makes every script a single command on a fresh clone.
verifyDepsBeforeRun: install
