import { test } from '@playwright/test';
import { testCore } from './core';
import { keepToOneContext, withWebKit } from './webkit';

test.skip(process.platform !== 'linux', 'WebKitGTK runs only on Linux.');

// After several scenes with three, WebKitGTK itself may abort, in libepoxy's "Couldn't find current GLX
// or EGL context". That fails the next scene, which is then tried in a new browser and listed as flaky.
testCore('WebKit', withWebKit, { adaptHarness: keepToOneContext, sceneRetries: 1 });
