import { Odds, OddsQuery, SystemInfo } from '@brink/events';
import { Refusal } from '@brink/rules/words';
import { describeSystem, oddsOf, SYSTEMS } from '@brink/rules';
import { Body, Controller, Get, Module, Param, Post } from '@nestjs/common';
import { z } from 'zod';
import { Allow, AllowAnyone } from '../access/key.guard.ts';
import { Answers } from '../http/answers.ts';

@Controller('api')
class SystemsController {
  private readonly systems = SYSTEMS.map((system) => describeSystem(system));

  @Get('systems')
  @AllowAnyone()
  @Answers('Every rule system', z.object({ systems: z.array(SystemInfo) }))
  list(): { systems: SystemInfo[] } {
    return { systems: this.systems };
  }

  @Get('systems/:system')
  @AllowAnyone()
  @Answers('One rule system’s sheet, horror, house rules and other forms', SystemInfo)
  describe(@Param('system') id: string): SystemInfo {
    const found = this.systems.find((system) => system.id === id);
    if (found) return found;
    throw new Refusal(
      'not_found',
      `system: choose one of ${this.systems.map((system) => system.id).join(', ')}.`,
    );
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
