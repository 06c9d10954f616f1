import { basePath } from './lib/cli/base-path.mjs';

/** @type {import('next').NextConfig} */
export default {
  output: 'export',
  trailingSlash: true,
  basePath: basePath(),
  env: { NEXT_PUBLIC_BASE_PATH: basePath() },
  // `npm test` checks types; the build need not do it again.
  typescript: { ignoreBuildErrors: true },
  serverExternalPackages: ['esbuild', 'mdx-bundler', 'shiki', 'typescript'],
  allowedDevOrigins: ['127.0.0.1'],
  instrumentationClientInject:
    process.env.NODE_ENV === 'development' ? ['./components/lesson/reload-on-change.ts'] : [],
  devIndicators: false,
  agentRules: false,
  experimental: { agentUpgrade: false, globalNotFound: true },
};
