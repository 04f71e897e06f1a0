import { keepKey, linkTo } from '../shell/keys.ts';

export function openConsole({ id, keeperKey }: { id: string; keeperKey: string }): void {
  location.assign(linkTo('keeper', id, keepKey('keeper', id, keeperKey) ? null : keeperKey));
}
