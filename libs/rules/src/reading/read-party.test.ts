import { ENGLISH, PSEUDO } from '../words/language.ts';
import { Refusal } from '../words/refusal.ts';
import { word } from '../words/word.ts';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findSystem, readParty, SYSTEMS } from '../index.ts';

const read = (system: string, file: unknown) =>
  readParty(findSystem(system), typeof file === 'string' ? file : JSON.stringify(file));
const sheetOf = (system: string, file: unknown) => read(system, file).characters[0]?.sheet;

const dholes = {
  Investigator: {
    PersonalDetails: { Name: 'Edith Marsh' },
    Characteristics: { POW: '62', INT: '75', Sanity: '48', SanityStart: '62' },
    Skills: {
      Skill: [
        { name: 'Occult', value: '40' },
        { name: 'Cthulhu Mythos', value: '7' },
      ],
    },
  },
};

function investigator(pow: number | null, san: number | null, mythos: object, under = 'system') {
  return {
    name: 'Silas Crane',
    [under]: {
      characteristics: { pow: { value: pow }, int: { value: pow } },
      attribs: { san: { value: san } },
    },
    items: [
      { type: 'book', name: 'Cthulhu Mythos primer', [under]: { value: 90 } },
      { type: 'skill', ...mythos },
    ],
  };
}

const die = (sides: number, modifier = 0) => ({ die: { sides, modifier } });
const swade = {
  name: 'Mara Voss',
  type: 'character',
  system: {
    attributes: { spirit: die(8), smarts: die(12, 1) },
    bennies: { value: 0, max: 4 },
    wounds: { value: 1, max: 3 },
    pace: { ground: 5 },
  },
  items: [
    { type: 'edge', name: 'Guts', system: {} },
    { type: 'skill', name: 'Resilience', system: die(10) },
    { type: 'skill', name: 'Psychology', system: die(4, -2) },
    { type: 'skill', name: 'Wahrnehmung', system: { ...die(8), swid: 'notice' } },
    { type: 'skill', name: 'Sanity', system: die(6) },
  ],
};

const trait = (name: string, dieValue: number) => ({ name, value: `d${dieValue}`, dieValue, mod: 0 });
const savaged = {
  name: 'Constable',
  attributes: [trait('agility', 10), trait('smarts', 4), trait('spirit', 6)],
  skills: [trait('Guts', 8), trait('Knowledge (Psychology)', 6)],
  wildcard: false,
  bennies: 0,
  paceTotal: 6,
  sanity: 6,
};

describe("other tools' files", () => {
  it("a Dhole's House investigator brings their current SAN and their Mythos", () => {
    expect(read('coc7', dholes)).toEqual({
      characters: [{ name: 'Edith Marsh', sheet: { pow: 62, int: 75, san: 48, mythos: 7 } }],
    });
  });

  it('a classic table divides POW and INT by five, and says so', () => {
    const { characters, notes } = read('coc6', dholes);
    expect(characters[0]?.sheet).toEqual({ pow: 12, int: 15, san: 48, mythos: 7 });
    expect(notes).toEqual([expect.stringContaining('divided by 5')]);
  });

  it("Foundry's Mythos is the sum of its adjustments, found by its id in any language", () => {
    const mythos = {
      name: 'Myytit',
      flags: { CoC7: { cocidFlag: { id: 'i.skill.cthulhu-mythos' } } },
      system: { base: 0, value: null, adjustments: { personal: 2, occupation: null, experience: '9' } },
    };
    expect(sheetOf('coc7', investigator(55, 0, mythos))).toEqual({ pow: 55, int: 55, san: 0, mythos: 11 });
  });

  it('an older Foundry file keeps its values under `data`, and a blank SAN is named', () => {
    const file = investigator(55, -1, { name: 'Cthulhu Mythos', data: { base: '0', value: '4' } }, 'data');
    expect(sheetOf('coc7', file)).toEqual({ pow: 55, int: 55, mythos: 4 });
    expect(read('coc7', file).notes).toEqual([expect.stringMatching(/^Silas Crane: SAN is not filled in/)]);
  });

  it.each([0, null])('a blank sheet, whose POW is %s, is refused by name', (blank) => {
    for (const system of ['coc6', 'coc7'])
      expect(() => read(system, investigator(blank, null, {}))).toThrow(
        'Silas Crane: POW and INT are not filled in.',
      );
  });

  it('a SWADE actor brings dice, bennies, Pace and wounds; d4−2 is untrained', () => {
    const sheet = sheetOf('anguish', swade);
    expect(sheet).toMatchObject({
      spirit: 8,
      smarts: 12,
      resilience: 10,
      notice: 8,
      wildCard: true,
      bennies: 4,
      pace: 5,
      wounds: 1,
    });
    expect(sheet?.psychology).toBeUndefined();
    expect(read('anguish', swade).notes).toContainEqual(
      expect.stringContaining('the +1 on Smarts is left out'),
    );
    expect(sheetOf('nameless', swade)).toMatchObject({ sanity: 6, bennies: 4 });
  });

  it('a savaged.us Extra brings Guts as Resilience, and a list of files is a party', () => {
    const { characters } = read('anguish', [savaged, swade]);
    expect(characters.map(({ name }) => name)).toEqual(['Constable', 'Mara Voss']);
    expect(characters[0]?.sheet).toMatchObject({
      spirit: 6,
      smarts: 4,
      resilience: 8,
      psychology: 6,
      agility: 10,
      wildCard: false,
    });
  });

  it('a derived Sanity score is never taken for a Sanity die', () => {
    expect(() => read('nameless', savaged)).toThrow(/Constable: Sanity.* is not filled in/);
  });

  it.each(SYSTEMS)('$id maps only fields that its sheet has', ({ imports = [], sheet }) => {
    const mapped = imports.flatMap(({ fields }) => Object.keys(fields));
    expect(sheet.fields.map(({ key }) => key)).toEqual(expect.arrayContaining(mapped));
  });

  it.each([
    ['coc7', swade, 'This is a Foundry SWADE actor, which is for another game'],
    ['stark', dholes, 'reads spreadsheet rows'],
    ['coc7', { hello: 1 }, 'no character file that Brink knows'],
    ['coc7', '{"Investigator": {', 'not whole JSON'],
    ['coc7', [], 'no characters'],
    ['coc7', ' \n', 'empty'],
    ['coc7', 'PK\u0003\u0004zip', 'Save a spreadsheet as CSV'],
  ])('the wrong file is told apart: %#', (system, file, fault) => {
    expect(() => read(system, file)).toThrow(fault);
  });
});

describe('spreadsheet rows', () => {
  const party = [
    { name: 'Marsh, Edith', sheet: { pow: 60, int: 75, san: 48, mythos: 0 } },
    { name: 'Silas', sheet: { pow: 45, int: 50, san: 45, mythos: 0 } },
  ];

  it.each([
    'name,pow,int,san\n"Marsh, Edith",60,75,48\nSilas,45,50,45\n',
    'Name, POW, INT, Sanity\r"Marsh, Edith", 60, 75, 48\rSilas, 45, 50, 45',
    '\ufeffsep=;\r\nNAME;Pow;Int;SANITY\r\nMarsh, Edith;60,0;75%;48\r\n;;;\r\nSilas;45;50;45\r\n',
    'The party, as of May, 1926\n\nPlayer\tCharacter\tPower (POW)\tINT\tSAN (max)\tCurrent SAN\nAl\tMarsh, Edith\t60\t75\t99\t48\nBo\tSilas\t４５\t50\t99\t45',
    '```csv\nName,POW,INT,SAN\n"Marsh, Edith",6.00E+01,75,48\nSilas,45,50,45\nTotal,105,125,93\n```',
    'Name,POW,INT,Starting SAN,SAN\n"Marsh, Edith",60,75,60,48\nSilas,45,50,45,45',
    '| Name | POW | INT | SAN |\n|:--|--|--|--|\n| Marsh, Edith | 60 | 75 | 48 |\n| Silas | 45 | 50 | 45 |',
    'Name          POW  INT  SAN\nMarsh, Edith  60   75   48\nName          POW  INT  SAN\nSilas         45   50   45',
  ])('read as a clean file does: %j', (text) => {
    expect(read('coc7', text)).toEqual({ characters: party });
  });

  it('a die is d8 or 8, and a switch is yes or no', () => {
    const [one, other] = read('anguish', 'Name,Spirit,Smarts,Wild Card\nA,d8,1D6,no\nB,8,6,FALSE').characters;
    expect(one?.sheet).toMatchObject({ spirit: 8, smarts: 6, wildCard: false });
    expect(other?.sheet).toEqual(one?.sheet);
  });

  it('a modifier keeps its sign', () => {
    const { characters } = read('stark', 'name,wisdom,save\nA,−1,14\nB,+2,12');
    expect(characters.map(({ sheet }) => sheet.wisdom)).toEqual([-1, 2]);
  });

  it.each(SYSTEMS)("$id's demo party survives a trip through its fields' labels", (system) => {
    const { fields, schema } = system.sheet;
    const rows = system.demoParty.map(({ name, sheet }) => [name, ...fields.map(({ key }) => sheet[key])]);
    const text = [['Name', ...fields.map(({ label }) => word(label, ENGLISH))], ...rows]
      .map((row) => row.join('\t'))
      .join('\n');
    expect(readParty(system, text).characters).toEqual(
      system.demoParty.map(({ name, sheet }) => ({ name, sheet: schema.parse(sheet) })),
    );
  });

  it.each([
    ['coc7', 'Silas,45,50', 'put one with Name, POW and INT'],
    ['coc7', 'Name,POW\nSilas,45', 'no column for INT'],
    [
      'coc7',
      'Name,POW,INT\n\nSilas,,50\n,45,50',
      'Row 3 (Silas): POW is not filled in.\nRow 4: the name is not filled in.',
    ],
    ['coc7', 'Name,POW,INT\nSilas,45.5,50', 'POW is "45.5", but must be a whole number'],
    ['coc6', 'Name,POW,INT\nSilas,45,12', 'POW is "45", but must be a whole number from 3 to 21'],
    ['anguish', 'Name,Spirit,Smarts\nMara,d7,d6', 'Spirit is "d7", but must be one of d4, d6'],
    ['coc7', 'Name,POW,INT,SAN,Sanity\nSilas,45,50,45,30', '"SAN" and "Sanity" both give'],
    ['coc7', 'Name,POW,INT\nAgent,7,45,50', 'Row 2 has more cells'],
    ['coc7', 'Name,POW,INT\n"Silas,45,50\nEdith,60,75', 'Row 2 opens a quote'],
    ['coc7', `Name,POW,INT\n${'A,45,50\n'.repeat(201)}`, '201 characters'],
  ])('a fault is named, never guessed at: %#', (system, text, fault) => {
    expect(() => read(system, text)).toThrow(fault);
  });
});

it('any file is refused, or gives sheets that the system takes', () => {
  const cell = fc.constantFrom('Name', 'POW', 'INT', '50', '12', 'x', '"', ',', ',', '\n', ';');
  const rows = fc.string({ unit: cell }).map((text) => `Name,POW,INT\nA,50,${text}`);
  const files = fc
    .jsonValue({ maxDepth: 2 })
    .chain((odd) =>
      fc.constantFrom<unknown>(
        { Investigator: { ...dholes.Investigator, Skills: { Skill: odd } } },
        { Investigator: { ...dholes.Investigator, PersonalDetails: { Name: odd } } },
        investigator(50, 50, { name: 'Cthulhu Mythos', system: { adjustments: odd } }),
        [odd],
      ),
    );
  fc.assert(
    fc.property(fc.oneof(rows, files), (file) => {
      let characters;
      try {
        ({ characters } = read('coc7', file));
      } catch (error) {
        expect(error).toBeInstanceOf(Refusal);
        return;
      }
      for (const { name, sheet } of characters) {
        expect(name).not.toMatch(/^$|[{]…/);
        expect(findSystem('coc7').sheet.schema.safeParse(sheet).error).toBeUndefined();
      }
    }),
    { seed: 1928, numRuns: 600 },
  );
});

it('takes headings in the reader’s language, as the screens suggest them, and in English', () => {
  for (const headings of [PSEUDO.respell('Name,POW,INT'), 'Name,POW,INT'])
    expect(readParty(findSystem('coc7'), `${headings}\nAda,60,50`, PSEUDO).characters).toMatchObject([
      { name: 'Ada', sheet: { pow: 60, int: 50 } },
    ]);
});
