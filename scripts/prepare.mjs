// npm runs this when it packs Brink, or installs it from a git URL. A global install brings no dev dependencies.
import { build, installPackages } from './setup.mjs';

installPackages();
build();
