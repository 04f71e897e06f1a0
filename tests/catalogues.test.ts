import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import '@brink/rules';
import { type Catalogue, defineMessages, ENGLISH } from '@brink/rules/words';
import { describe, expect, it } from 'vitest';
import { type Declaration, declarationOf, englishOf, type Kind } from '../libs/rules/src/words/catalogue.ts';

type Elements = ReturnType<NonNullable<ReturnType<typeof ENGLISH.formatOf>>['getAst']>;

const ROOT = join(import.meta.dirname, '..');
const isCatalogue = (file: string) => file.endsWith('/words/en.ts');
const FILES = ['libs/events/src', 'libs/rules/src', 'apps/server/src', 'apps/client/src']
  .flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((file) => `${folder}/${String(file)}`),
  )
  .filter((file) => file.endsWith('.ts') && !/\.test\.ts$|\/testing\//.test(file));

const CATALOGUES = await Promise.all(
  FILES.filter(isCatalogue).map(async (file) => {
    const { default: words } = (await import(join(ROOT, file))) as { default: Catalogue };
    return { file, words, keys: Object.keys(words) };
  }),
);
for (const { words } of CATALOGUES) defineMessages(words);

/** The code, less the keys of declarations, which use nothing. */
const CODE = FILES.filter((file) => !isCatalogue(file))
  .map((file) => {
    const code = readFileSync(join(ROOT, file), 'utf8');
    return file.endsWith('/messages.ts') ? code.replaceAll(/^ {2}'[^']+':/gm, '') : code;
  })
  .join('\n');

/** A key that is put together, as in `hindrance.${id}.effect`, counts as a use of every key that it could be. */
const BUILT_KEYS = [...CODE.matchAll(/`((?:[a-z\d.-]|\$\{[^}`]+\})+)`/g)]
  .map(([, template]) => template!.split(/\$\{[^}]+\}/))
  .filter((parts) => parts.some((part) => /[a-z]\.|\.[a-z]/.test(part)))
  .map((parts) => new RegExp(`^${parts.map((part) => part.replaceAll('.', '\\.')).join('[\\w.-]+')}$`));

/** Each argument, and whether a plural is chosen by it. */
function argumentsIn(elements: Elements, found = new Map<string, boolean>()) {
  for (const element of elements) {
    if ('children' in element) argumentsIn(element.children, found);
    else if (element.type !== 0 && 'value' in element)
      found.set(element.value, found.get(element.value) || 'pluralType' in element);
    if ('options' in element)
      for (const { value } of Object.values(element.options)) argumentsIn(value, found);
  }
  found.delete('who');
  return found;
}

const argumentsOf = (key: string) => argumentsIn(ENGLISH.formatOf(key)!.getAst());

/** Where the vague form is picked, it is tried with each parameter at nothing, a little and a lot. */
function vagueKeysOf({ vague, params = {} }: Declaration): string[] {
  if (typeof vague !== 'object') return vague ? [vague] : [];
  const samples = Object.keys(params).reduce<object[]>(
    (all, name) => all.flatMap((sample) => [0, 1, 99].map((value) => ({ ...sample, [name]: value }))),
    [{}],
  );
  return [...new Set(samples.map((sample) => vague.pick({ ...sample })))];
}

const COUNTABLE: (Kind | undefined)[] = ['number', 'othersNumber', 'open'];

/** Parameters that a message carries for bots, or to decide who may see it, and that its words leave out. */
const UNWORDED: Record<string, string> = {
  sentences: 'parts',
  'sentence.either': 'plain',
  'anguish.lasts.encounter-until-cured': 'stacks',
  'anguish.lasts.encounter-indefinite': 'stacks',
  'anguish.lasts.until-cured-indefinite': 'stacks',
  'anguish.lasts.all': 'stacks',
  'disorder.stacked': 'stacks',
  'phobia.stacked': 'stacks',
  'madness.eased': 'by',
  'madness.eased.vague': 'by',
  'madness.cleared': 'by',
  'madness.lifted': 'madness',
  'bout.took-shape': 'kind',
};

it('no two catalogues have the same key', () => {
  const keys = CATALOGUES.flatMap((catalogue) => catalogue.keys);
  expect(keys.length).toBeGreaterThan(1000);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

describe.each(CATALOGUES)('$file', ({ file, keys }) => {
  it('has only messages that parse', () => {
    for (const key of keys) expect(() => ENGLISH.formatOf(key), key).not.toThrow();
  });

  // Elsewhere a message with no declaration is a refusal, or is given only what has been redacted already.
  const isOfASystem = file.includes('/systems/');

  it('gives a kind to each argument of a declared message, and counts only by numbers', () => {
    const faults = keys.flatMap((key) => {
      const { params } = declarationOf(key);
      // The words of `sentences` join two of its parts at a time.
      if ((!params && !isOfASystem) || key === 'sentences') return [];
      return [...argumentsOf(key)]
        .filter(([name, counts]) => !params?.[name] || (counts && !COUNTABLE.includes(params[name])))
        .map(([name]) => `${key}: ${name}`);
    });
    expect(faults).toEqual([]);
  });

  it('words each parameter that it declares', () => {
    const faults = keys.flatMap((key) =>
      Object.keys(declarationOf(key).params ?? {})
        .filter((name) => name !== UNWORDED[key] && !argumentsOf(key).has(name))
        .map((name) => `${key}: ${name}`),
    );
    expect(faults).toEqual([]);
  });

  it('has each vague form, which takes some of the same parameters', () => {
    for (const key of keys)
      for (const vague of vagueKeysOf(declarationOf(key))) {
        const taken = declarationOf(vague).params ?? {};
        expect(englishOf(vague), vague).toBeDefined();
        expect(declarationOf(key).params, vague).toMatchObject(taken);
        expect(
          [...argumentsOf(vague).keys()].filter((name) => !taken[name]),
          vague,
        ).toEqual([]);
      }
  });

  it('has no key that the code never names', () => {
    const isUsed = (key: string) => CODE.includes(`'${key}'`) || BUILT_KEYS.some((built) => built.test(key));
    expect(keys.filter((key) => !isUsed(key))).toEqual([]);
  });
});
