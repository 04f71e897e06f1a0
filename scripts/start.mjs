import { build, installPackages } from './setup.mjs';

installPackages();
build();
await import('../dist/brink.js');
