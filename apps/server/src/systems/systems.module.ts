import { Odds, OddsQuery, SystemInfo } from '@brink/events';
import { eachOf, type Language, Refusal, userText } from '@brink/rules/words';
import { describeSystem, faultIn, oddsOf, SYSTEMS } from '@brink/rules';
import { Body, Controller, Get, Module, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { Allow, AllowAnyone } from '../access/key.guard.ts';
import { Answers } from '../http/answers.ts';
import { TheLanguage } from '../http/language.ts';
import { m } from '../messages.ts';

@Controller('api')
class SystemsController {
  private readonly described = new Map<Language, SystemInfo[]>();

  @Get('systems')
  @AllowAnyone()
  @Answers('Every rule system', z.object({ systems: z.array(SystemInfo) }))
  list(@TheLanguage() language: Language): { systems: SystemInfo[] } {
    const systems =
      this.described.get(language) ?? SYSTEMS.map((system) => describeSystem(system, undefined, language));
    this.described.set(language, systems);
    return { systems };
  }

  @Get('systems/:system')
  @AllowAnyone()
  @Answers('One rule system’s sheet, horror, house rules and other forms', SystemInfo)
  describe(@Param('system') id: string, @TheLanguage() language: Language): SystemInfo {
    const found = this.list(language).systems.find((system) => system.id === id);
    if (found) return found;
    const ids = eachOf(SYSTEMS.map((system) => userText(system.id)));
    throw new Refusal('not_found', faultIn('system', m('server.system.unknown', { ids })));
  }

  @Post('odds')
  @Allow('host')
  @Answers('The exact odds of what one horror does to one character', Odds)
  odds(@Body({ schema: OddsQuery }) query: OddsQuery): Odds {
    return oddsOf(query);
  }
}

@Module({ controllers: [SystemsController] })
export class SystemsModule {}
