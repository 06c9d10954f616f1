import { defineConfig } from '@playwright/test';
import browser from './playwright.config';

export default defineConfig({
  ...browser,
  testMatch: 'tests/stress/*.spec.ts',
  fullyParallel: false,
  workers: 1,
  timeout: 300_000,
});
