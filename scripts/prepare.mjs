import { build } from './build.mjs';
import { installDependencies } from './install.mjs';
import { stop } from './run.mjs';

installDependencies();
if (!(await build())) stop('The build failed.');
