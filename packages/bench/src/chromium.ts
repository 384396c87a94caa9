import { spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { delimiter, join } from 'node:path'
import { chromium } from '@playwright/test'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome', 'chrome.exe']

/** The browser for the tests and the benchmark: the one that CHROME_PATH names, or one on PATH, or else a new one. */
export function findOrInstallChromium(): string {
  const named = process.env.CHROME_PATH
  if (named && !existsSync(named)) throw new Error(`CHROME_PATH is ${named}, but there is no such file.`)
  const found = named || installed() || installWithApt() || installWithPlaywright()
  if (!found) throw new Error('Could not install Chromium. Put Chrome or Chromium on PATH, or name it in CHROME_PATH.')
  return found
}

function installed(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)))
  return [...candidates, chromium.executablePath()].find((path) => existsSync(path))
}

/** Only on Debian, whose package is the browser itself, and only as root or with sudo that needs no password. */
function installWithApt(): string | undefined {
  if (spawnSync('grep', ['-qx', 'ID=debian', '/etc/os-release']).status !== 0) return undefined
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '-n']
  const apt = (...args: string[]) => run(...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args)
  apt('update')
  apt('install', '-y', '--no-install-recommends', 'chromium', 'fonts-dejavu-core')
  return installed()
}

function installWithPlaywright(): string | undefined {
  run(
    process.execPath,
    createRequire(import.meta.url).resolve('@playwright/test/cli'),
    'install',
    '--no-shell',
    'chromium',
  )
  return installed()
}

function run(...[command, ...args]: string[]): void {
  console.log(`Installing Chromium: ${command} ${args.join(' ')}`)
  spawnSync(command, args, { stdio: 'inherit' })
}
