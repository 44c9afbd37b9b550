// npm run test:next. It downloads Next.js, so the test command leaves it out.
import { spawn } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures.ts';

const read = (path: string) => readFileSync(new URL(path, import.meta.url), 'utf8');
const success = 'simd simd true hello true';

const app = {
  'next.config.js': `export default { basePath: '/some/where' };`,
  'app/round-trip.js': read('round-trip.js'),
  'app/demo.jsx': `'use client';\n${read('../../web/src/views/embed/snippets/react.jsx')}`,
  'app/client.jsx': `'use client';
    import { useEffect, useState } from 'react';
    import { roundTrip } from './round-trip.js';
    export default function Client() {
      const [text, setText] = useState('');
      useEffect(() => void roundTrip().catch(String).then(setText), []);
      return <output>{text}</output>;
    }`,
  'app/layout.jsx': `export default ({ children }) => <html><body>{children}</body></html>;`,
  'app/page.jsx': `import Client from './client.jsx';
    import Demo from './demo.jsx';
    import { roundTrip } from './round-trip.js';
    export const dynamic = 'force-dynamic';
    export default async () => <><output>{await roundTrip()}</output><Client /><Demo /></>;`,
};

for (const bundler of ['--turbopack', '--webpack']) {
  test(`Next.js ${bundler}: a round trip on the server and in the page`, async ({
    page,
    sandbox,
    project: parent,
  }) => {
    const project = parent.subproject(`next${bundler}`);
    project.write(app);
    project.env.NEXT_TELEMETRY_DISABLED = '1';
    const packages = ['next@16', 'react@19', 'react-dom@19', await sandbox.archive()];
    await project.run('npm', 'install', '--no-audit', '--no-fund', ...packages);
    const next = project.path('node_modules/.bin/next');
    await project.run(next, 'build', bundler);

    const options = { cwd: project.folder, env: project.env };
    const server = spawn(next, ['start', '--hostname', '127.0.0.1', '--port', '0'], options);
    try {
      let log = '';
      server.stdout.on('data', (chunk) => (log += chunk));
      await expect.poll(() => log).toContain('Ready');
      await page.goto(`${/http:\S+/.exec(log)![0]}/some/where`);
      await expect(page.locator('output')).toHaveText([success, success]);
      await expect(page.getByRole('status').last()).toContainText('secrets match');
    } finally {
      server.kill();
    }
  });
}
