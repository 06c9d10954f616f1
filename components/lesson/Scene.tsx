import { Sandbox } from '@/components/sandbox/Sandbox';
import { type SceneProps, sandboxSpec } from './sandbox-spec';

export async function Scene(props: SceneProps) {
  return <Sandbox spec={await sandboxSpec(props)} />;
}
