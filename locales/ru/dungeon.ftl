title = Подземелье Жууути
pitch = Хватайте золото и бегите от монстра.
banner = ПОДЗЕМЕЛЬЕ ЖУУУТИ
duration = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
minutesAndSeconds = { $minutes } мин { $seconds } с

heat =
    .title = Гонка в подземелье
    .rules =
        Найдите себя и жмите стрелки, чтобы бежать за золотом.
        Наберите сколько нужно и выйдите раньше всех. Прочие места — по золоту.

creature =
    .fox = Лиса
    .toad = Жаба
    .kraken = Кракен
    .skull = Череп
    .owl = Сова
    .crab = Краб
    .rabbit = Кролик
    .unicorn = Единорог
    .bee = Пчела
    .whale = Кит
    .mushroom = Гриб
    .zebra = Зебра
    .imp = Бесёнок
    .dragon = Дракон
    .lion = Лев
    .alien = Пришелец
    .jack = Тыква
    .hedgehog = Ёж
    .vampire = Вампир
    .quail = Перепел
    .penguin = Пингвин
    .butterfly = Бабочка
    .pig = Хрюшка
    .cactus = Кактус
    .rainbow = Радуга
bot = { $creature }-бот
ownedProgram = Бот ({ $owner })
namedProgram = { $name } (бот, { $owner })
program = Программа

button =
    .pickUp = Взять
    .look = Зум
    .addBot = + бот
    .removeBot = − бот

setting =
    .race = Гонка
    .team = Командный рейд
    .fog = туман
    .noFog = без тумана
    .classic = классика
    .easy = слабые боты
    .normal = обычные боты
    .hard = сильные боты
    .customMap = своя карта, вне зачёта

lobby =
    .race = { $gold ->
        [0] Доберитесь до выхода раньше всех.
       *[other] Соберите **{ $gold ->
            [one] { $gold } монету
            [few] { $gold } монеты
           *[many] { $gold } монет
        }** и доберитесь до выхода раньше всех.
    } Все бегут разом.
    .team = Соберите золото сообща и выберитесь до обвала. Все бегут разом.
    .running = Стрелка — это **бег** до развилки; монеты по пути ваши.
    .stepping = Стрелка — один шаг. На монете нажмите **Взять**.
    .monster = Монстр гонится за самым богатым и грабит всех рядом. Но вы быстрее.
    .seats = Занято мест: { $taken } из { $capacity }
goal =
    .race = { $target ->
        [0] Доберитесь до выхода раньше всех.
       *[other] Вынесите **{ $target ->
            [one] { $target } монету
            [few] { $target } монеты
           *[many] { $target } монет
        }** раньше всех.
    }
    .ready = { $count ->
        [1] { $who } с золотом: **к выходу!**
       *[other] { $count ->
            [one] { $count } герой
            [few] { $count } героя
           *[many] { $count } героев
        } с золотом: **к выходу!**
    }
    .team = Золото для выхода: **{ $gold } из { $target }**.
    .exitsOpen = **Выходы открыты. Все наружу!**
deadline =
    .race = До конца: { $time }.
    .team = До обвала: **{ $time }**.
    .paused = В запасе { $time }.
monster =
    .asleep = Монстр проснётся через { $wait }.
    .waiting = Монстр не спит и ждёт золота.
    .resting = Монстр отдыхает ещё { $wait }.
    .close = **Монстр рядом: бегите!**
    .hunts = Цель монстра — { $who }
    .huntsYou = **Монстр гонится за вами!**
    .safe = { $who } попадается! Защита на { $wait }.
    .youAreSafe = Попались! Вы под защитой { $wait }.
findYourself = Найдите себя кнопкой **Зум**.
others = и ещё { $count }. **Зум** покажет вашу фишку и золото.
purse =
    .plain = { $who } { $gold } зол.
    .outOf = { $who } { $gold }/{ $target } зол.
note =
    .out = на воле
    .kept = далее { $arrows }
    .hunted = цель монстра
    .safe = под защитой
    .needsExit = **ищет выход**
    .onCoin = **монета: Взять**
    .hitWall = лбом в стену
    .hitRaider = путь занят
    .foundNothing = нечего взять
    .outIn = побег за { $time }
    .unranked = вне зачёта
    .quit = считается уходом
news =
    .began = Ворота захлопнулись. Рейд начался!
    .coinAppeared = Во тьме что-то блеснуло: появилось ещё золото.
    .exitsOpened = **Золота хватает. Бегом к выходу!**
    .monsterWoke = Монстр проснулся. Он гонится за самым богатым.
    .ended = Рейд окончен.
deed =
    .joined = { $who } вступает в рейд.
    .moved = { $who } делает шаг.
    .ran = { $who } бежит.
    .caught = { $who } попадается монстру и теряет { $gold ->
        [one] { $gold } монету
        [few] { $gold } монеты
       *[many] { $gold } монет
    }.
    .pickedUp = { $who } берёт монету, теперь их { $gold }.
    .escaped = { $who } выбирается наружу.
    .left = { $gold ->
        [0] { $who } уходит.
       *[other] { $who } уходит, роняя { $gold ->
            [one] { $gold } монету
            [few] { $gold } монеты
           *[many] { $gold } монет
        }.
    }
    .idled = { $gold ->
        [0] { $who } засыпает и выбывает.
       *[other] { $who } засыпает и выбывает, роняя { $gold ->
            [one] { $gold } монету
            [few] { $gold } монеты
           *[many] { $gold } монет
        }.
    }
    .hitWall = { $who } врезается в стену.
    .hitRaider = { $who } с кем-то сталкивается.
    .foundNothing = { $who } ничего не находит.
    .movedAside = { $who } мешает пройти и отлетает в сторону.

verdict =
    .stopped = Рейд остановлен и не засчитан.
    .expired = Факелы догорели: никто не вернулся.
    .abandoned = Все ушли, и золото осталось в подземелье.
    .won = { $who } выбирается за { $time } и побеждает!
    .timeUp = Время вышло, победителя нет.
    .timeUpLed = Время вышло. { $others ->
        [0] { $who } побеждает:
       *[other] { $who } и ещё { $others } делят победу:
    } { $gold ->
        [one] { $gold } монета
        [few] { $gold } монеты
       *[many] { $gold } монет
    }!
    .allOut = Отряд выбрался за { $time } и унёс { $gold ->
        [one] { $gold } монету
        [few] { $gold } монеты
       *[many] { $gold } монет
    }!
    .someOut = Подземелье рухнуло. Спаслись: { $out } из { $party }.
    .nobodyOut = Подземелье рухнуло. Золота хватало, но никто не спасся.
    .fellShort = Подземелье рухнуло. Собрано золота: **{ $gold } из { $target }**.
unrankedWin =
    .customMap = Победа вне зачёта: карта самодельная.
    .helped = Победа вне зачёта: в рейде была программа победителя.
    .onlyPrograms = Победа вне зачёта: программы не считаются соперниками.
unrankedEscape =
    .late = Побег не идёт в зачёт тем, кто опоздал к началу.
    .cameBack = Побег не идёт в зачёт тем, кто уходил и вернулся.
    .noRival = Побег не идёт в зачёт тем, у кого не доиграл ни один напарник.
    .customMap = На самодельной карте побег не идёт в зачёт.
    .helped = Побег не идёт в зачёт тем, чья программа была в рейде.
order =
    .rule = При равном золоте выше тот, кому меньше шагов до выхода: { $mark }
    .neverMoved = Ни шагу: { $names }
    .own = У вас { $place }.
    .unplaced = Вы играли не всю партию, поэтому остались без места.
leftEarly = { $more ->
        [0] Ушли раньше: { $names }
       *[other] Ушли раньше: { $names } и ещё { $more }
    }

key =
    .gold = золото
    .exit = выход
    .unseen = не разведано
    .monster = монстр
    .sleeper = монстр спит
    .wayOut = путь наружу
    .offTheEdge = за краем: { $emoji }
alt =
    .lobby = { $count ->
        [one] { $count } герой
        [few] { $count } героя
       *[many] { $count } героев
    } у ворот подземелья.
    .map = Карта подземелья: { $coins ->
        [one] { $coins } монета
        [few] { $coins } монеты
       *[many] { $coins } монет
    } и { $exits ->
        [one] { $exits } выход
        [few] { $exits } выхода
       *[many] { $exits } выходов
    }.
    .raider = { $creature }: столбец { $column }, ряд { $row }.
    .monster = Монстр не спит: столбец { $column }, ряд { $row }.
    .sleeper = Монстр спит: столбец { $column }, ряд { $row }.
    .crowned = В короне: { $creatures }.
    .closeUp = Крупный план. Вы — { $creature }: столбец { $column }, ряд { $row }. Можно идти: { $ways }.
    .raiderFrom = { $creature }: { $where }.
    .monsterFrom = До монстра: { $where }.
compass =
    .N = на север
    .S = на юг
    .E = на восток
    .W = на запад

controller =
    .still = Вид обновляется только по нажатию.
    .rival = Главный соперник: { $purse }
    .you = Вы — { $who }
    .youPlaced = Вы — { $who }, { $place }
    .out = { $who }, вы на воле!
    .paused = Пауза. Нажмите любую кнопку.
    .pausedUntilStep = Пауза. Сделайте шаг, чтобы продолжить.
holding =
    .race = У вас **{ $gold ->
        [one] { $gold } монета
        [few] { $gold } монеты
       *[many] { $gold } монет
    }**, нужно **ещё { $needed }**.
    .team = У вас **{ $gold ->
        [one] { $gold } монета
        [few] { $gold } монеты
       *[many] { $gold } монет
    }**, отряду нужно **ещё { $needed }**.
    .enough = У вас **{ $gold ->
        [one] { $gold } монета
        [few] { $gold } монеты
       *[many] { $gold } монет
    }**. **Скорее к выходу!**
advice =
    .onCoin = **Вы на монете: жмите «Взять»!**
    .runOffCoin = Вы на монете: её возьмёт любая стрелка.
    .kept = Вы ещё бежите. Далее: { $arrows }
    .onExit = Это выход. Наберите золота и возвращайтесь.
    .hitWall = Вы врезались в стену.
    .hitRaider = Вы с кем-то столкнулись.
    .foundNothing = Здесь нечего взять.
    .movedAside = Вы мешали пройти, и вас подвинули.
    .nearestCoin = До монеты: { $where }.
    .nearestExit = До выхода: { $where }.
    .noCoin = Путь к монетам неизвестен. На разведку!
    .noExit = Путь к выходу неизвестен. На разведку!
leg =
    .N = { $steps } на север
    .S = { $steps } на юг
    .E = { $steps } на восток
    .W = { $steps } на запад
whoYouAre = Вы — { $who }, номер **{ $seat }**.
leaving =
    .askLoss = Покинуть рейд? Это поражение.
    .askFree = Покинуть рейд? Поражения не будет.
    .dropsGold = Вы потеряете { $gold ->
        [one] { $gold } монету
        [few] { $gold } монеты
       *[many] { $gold } монет
    }.
    .endsRaid = Больше никто не играет, так что рейд закончится.
outside =
    .neverIn = Вы не в этом рейде. Нажмите **Войти**, чтобы играть отсюда.
    .dozedLoss = Вы простояли { $seconds } с, и вас вынесли. Это поражение.
    .dozedFree = Вы простояли { $seconds } с, и вас вынесли. Поражение не засчитано.
    .rejoinIn = Рейд идёт. Через { $wait } можно снова **Войти** — без золота и вне зачёта.
    .rejoin = Рейд идёт. Можно снова **Войти** — без золота и вне зачёта.
farewell =
    .lobby = Вы покинули отряд.
    .loss = Вы покинули рейд. Это поражение.
    .free = Вы покинули рейд. Поражение не засчитано.
refusal =
    .over = Рейд окончен. Нажмите **Реванш** или введите `/dungeon start`.
    .notStarted = Рейд ещё не начался. Он стартует по кнопке **Начать**.
    .started = Рейд уже начался.
    .notSeated = Вы не в этом рейде. Сначала нажмите **Войти**.
    .seated = Вы уже в этом рейде.
    .alreadyOut = Вы уже на воле. Рейд закончится, когда выйдут остальные.
    .noBots = Ботов и так нет.
    .full = В подземелье { $capacity ->
        [one] { $capacity } место
        [few] { $capacity } места
       *[many] { $capacity } мест
    }, свободных нет. Ждите места или нового рейда.
    .tooManyPrograms = В рейд можно привести не больше { $limit ->
        [one] { $limit } программы
        [few] { $limit } программ
       *[many] { $limit } программ
    }.

ranking =
    .rule = По рейтингу, затем по победам в гонках
    .howToJoin = Сыграйте гонку с ботом или другом: `/dungeon start`.
    .races = рейтинг { FIXED($rating) } · побед: { $wins } из { $races }
    .teamEscapes = { $count ->
        [one] { $count } командный побег
        [few] { $count } командных побега
       *[many] { $count } командных побегов
    }
    .best = побег за { $time }
    .classicBest = побег за { $time } (классика)
