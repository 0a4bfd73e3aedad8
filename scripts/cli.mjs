import { build } from './build.mjs';
import { installDependencies } from './install.mjs';
import { stop } from './run.mjs';

const [command = ''] = process.argv.slice(2);
const serves = /^(serve|--(?!help$|version$).*|)$/.test(command);

installDependencies();
if (!(await build(serves ? ['lib', 'dist'] : ['lib']))) stop('The build failed.');
// npm runs scripts from the project's root, and the user's paths start from where they typed them.
if (/^(cli|start)$/.test(process.env.npm_lifecycle_event ?? '')) process.chdir(process.env.INIT_CWD ?? '.');
await import('../lib/main.js');
