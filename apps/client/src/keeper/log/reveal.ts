import type { Disclosure } from '@brink/events';
import { toast } from '../../components/toast.ts';
import { messageOf } from '../../connection/http.ts';
import { randomId } from '../../connection/random-id.ts';
import { language } from '../../shell/language.ts';
import type { Desk } from '../desk.ts';
import { t } from '../text.ts';
import { namesOf } from '../wording.ts';

function askAbout(desk: Desk, secrets: Disclosure['secrets']): Promise<string | null> {
  const party = desk.view?.characters ?? [];
  const named = secrets.map(({ title, characters }) =>
    t('keeper.secrets.other', { title, names: namesOf(party.filter(({ id }) => characters.includes(id))) }),
  );
  return desk.ask({
    heading: t('keeper.secrets.heading'),
    text: t('keeper.secrets.others', { count: named.length, secrets: language.list(named) }),
    answers: { reveal: t('keeper.secrets.reveal-anyway') },
  });
}

/** Reveals a hidden action, once the Keeper has agreed to whatever else would come out. Says whether it did. */
export async function revealAction(desk: Desk, action: number, targets: string[]): Promise<boolean> {
  const command = { type: 'secret.reveal', targets, seq: action } as const;
  try {
    // Play goes on while the Keeper decides, so the server is asked again afterwards.
    for (let agreed = '[]'; ;) {
      const { seq, secrets } = await desk.call<Disclosure>('/disclosure', {
        body: { ...command, id: randomId() },
      });
      if (!secrets.length || JSON.stringify(secrets) === agreed)
        return await desk.attempt({ ...command, expect: seq });
      if (!(await askAbout(desk, secrets))) return false;
      agreed = JSON.stringify(secrets);
    }
  } catch (error) {
    toast(messageOf(error), { tone: 'dire' });
    return false;
  }
}
