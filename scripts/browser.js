// Installs a browser for the tests if the machine has none: Debian's package when root, otherwise Playwright's.
import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findBrowser } from './find-browser.js';

if (!findBrowser()) {
  const command =
    process.getuid?.() === 0 && existsSync('/etc/debian_version')
      ? 'apt-get update && apt-get install --yes --no-install-recommends chromium fonts-dejavu-core'
      : 'npx playwright-core install chromium';
  execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
}
