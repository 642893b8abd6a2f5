title = Горки и лестницы
pitch = Вверх и кубарем вниз. До 100 игроков.

command =
    .chutes = Горки и лестницы: игра-ходилка, до шести игроков или до 100 толпой
    .start = Открыть стол в этом канале
    .board = Какое поле (по умолчанию быстрое)
    .cpus = Сколько ботов сядет за стол (по умолчанию 0)
    .moves = Кто двигает фишки (по умолчанию авто)
    .party = До 100 игроков ходят разом, выбирая Шаг или Рывок (по умолчанию нет)
    .spin = Сделать ход или начать быструю игру с ботом
    .show = Перенести поле вниз
    .leave = Выйти из-за стола; во время игры это поражение
    .help = Как играть
choice =
    .quick = быстрое: { $squares ->
        [one] { $squares } клетка
        [few] { $squares } клетки
       *[many] { $squares } клеток
    }
    .classic = классическое: { $squares ->
        [one] { $squares } клетка
        [few] { $squares } клетки
       *[many] { $squares } клеток
    }
    .auto = авто: одно нажатие за ход
    .manual = вручную: двигайте фишку сами

noGame = В этом канале для вас нет игры в «Горки и лестницы». `/chutes start` откроет стол.
noManualParty = В игре толпой все фишки ходят разом, поэтому `moves: manual` не подходит.
badOptions = Поле — быстрое или классическое, ходы — авто или вручную, ботов — от 0 до { $most }.

lobby =
    .goal = Взбирайтесь по лестницам, обходите горки и раньше всех встаньте ровно на **{ $square }**.
    .alone = Игра в одиночку — тренировка.
    .party = **Толпой** — до { $seats } игроков: все ходят разом, выбирая длину хода.

turn =
    .spin = { $who }, крутите!
    .spinToWin = { $who }, крутите! Для победы нужно **{ $needed }**.
    .lift = { $who }, выпало **{ $spin }**. Нажмите свою клетку, чтобы взять фишку.
    .place = { $who }, отсчитайте **{ $spin ->
        [one] { $spin } клетку
        [few] { $spin } клетки
       *[many] { $spin } клеток
    }** и нажмите, куда встанет фишка.
    .cpu = { $who } крутит…
    .standIn = { $who }: за игрока крутит бот…
    .playsItself = Автоход { $when }.
    .comeBack = Вернулись? Нажмите **Крутить**, и место снова ваше.
    .deserted = Все отошли. Нажмите **Крутить**, чтобы вернуться в игру.
    .stillOpen = **Войти** можно до конца раунда { $round }.

spins = { $spins ->
        [one] { $spins } ход
        [few] { $spins } хода
       *[many] { $spins } ходов
    }
end =
    .won = 🏆 { $who } побеждает за { spins }!
    .comeback = 📈 А ведь шанс падал до **{ $chance }**!
    .neverSlipped = 📈 Шанс ни разу не падал ниже стартового.
    .practice = 🏁 { $who } финиширует за { spins }. В среднем на этом поле — { FIXED($mean, digits: 1) }.
    .standInWon = { $who }: бот на замене финишировал первым за { spins }.
    .furthestWon = 🏆 Дальше всех из тех, кто остался в игре: { $who }. Это победа!
    .nobodyStayed = Гонка отменена: никто не остался доигрывать.
    .abandoned = Все вышли из игры.
    .expired = Никто не вернулся, и игра закрылась.
    .neverBegan = Стол закрылся до начала игры.
    .stopped = Игра завершена досрочно, без победителя.

heading =
    .alone = Места: { $taken } из { $seats }
    .lobby = Места: { $taken } из { $seats } · шанс на победу
    .practice = Тренировка
    .chances = Шанс на победу
    .standings = Итоги
    .log = Последние ходы

seat =
    .square = { $square ->
        [0] на старте
       *[other] на { $square }-й
    }
    .toGo = до финиша в среднем { FIXED($spins, digits: 1) } хода
    .onTurn = ходит
    .away = нет на месте
    .left = вне игры
    .leftOn = { $square ->
        [0] { $who } выбывает на старте
       *[other] { $who } выбывает на клетке { $square }
    }
chance =
    .open = { PERCENT($chance, digits: 1) }
    .over = >{ PERCENT($chance, digits: 1) }
    .whole = { PERCENT($chance) }

spun = { $how ->
        [timeout] { $who } — автоход **{ $spin }**
       *[press] { $who } — выпало **{ $spin }**
    }
steps = { $from ->
        [0] старт → { $landed }
       *[other] { $from } → { $landed }
    }
move =
    .plain = { spun }: { steps }
    .ladder = { spun }: { steps }, 🪜 вверх до **{ $to }**!
    .chute = { spun }: { steps }, 🛝 с горки до **{ $to }**
    .tooFar = { spun }: перебор! Нужно ровно { $needed }, фишка остаётся на { $from }-й
news =
    .joined = { $who } вступает в гонку
    .left = { $who } выходит из игры
    .away = { $who } не отвечает, место занимает бот
    .back = { $who } снова с нами

setting =
    .quick = Быстрое поле
    .classic = Классическое поле
    .manual = Ходы вручную
    .round = Раунд { $round }

button =
    .spin = Крутить
    .short = Шаг 1–3
    .long = Рывок 4–6
    .myPiece = Где я?
    .party = Толпой
    .takeTurns = По очереди
    .startSquare = Старт
    .addCpu = + бот
    .removeCpu = − бот
    .chooseToken = Выберите фишку
    .tryParty = Сыграть толпой

token =
    .fox = Лиса
    .turtle = Черепаха
    .pig = Хрюшка
    .octopus = Осьминог
    .bee = Пчела
    .unicorn = Единорог
    .rocket = Ракета
    .mushroom = Гриб
    .cactus = Кактус
    .whale = Кит
    .penguin = Пингвин
    .lion = Лев
    .doughnut = Пончик
    .ball = Мяч
    .banana = Банан
    .koala = Коала
    .star = Звезда
    .ladybird = Божья коровка
    .avocado = Авокадо
    .zebra = Зебра
    .jewel = Самоцвет
    .rainbow = Радуга
    .pizza = Пицца
    .hat = Шляпа
    .butterfly = Бабочка
tokenLetter =
    .fox = Л
    .turtle = Ч
    .pig = Х
    .octopus = О
    .bee = П
    .unicorn = Е
    .rocket = Р
    .mushroom = Г
    .cactus = К
    .whale = Т
    .penguin = И
    .lion = В
    .doughnut = Н
    .ball = М
    .banana = Б
    .koala = Я
    .star = Д
    .ladybird = Ж
    .avocado = А
    .zebra = Э
    .jewel = С
    .rainbow = У
    .pizza = Ц
    .hat = Ш
    .butterfly = Ф

party =
    .title = Горки толпой
    .rules =
        Перед каждым ходом жмите **Шаг** (1–3) или **Рывок** (4–6).
        Ловите лестницы, обходите горки и встаньте ровно на финиш.
    .goal = Все ходят разом, выбирая **Шаг** (1–3) или **Рывок** (4–6). Ловите лестницы, обходите горки и встаньте ровно на **{ $square }**.
    .alone = Начнёте в одиночку — добавим { $cpus ->
        [one] { $cpus } бота
        [few] { $cpus } ботов
       *[many] { $cpus } ботов
    }.
    .legend = На картинке в карточке — ваша клетка, три клетки Шага и три клетки Рывка: ▲ лестница, ▼ горка.
    .marks = ✅ выбрали, ⏳ ещё думают.
    .choose = **Ход { $round }:** Шаг или Рывок?
    .closing = { $rounds ->
        [1] **Последний ход!**
       *[other] **Ещё { $rounds ->
            [one] { $rounds } ход
            [few] { $rounds } хода
           *[many] { $rounds } ходов
        }:**
    } Шаг или Рывок?
    .findCard = Найдите фишку выше или жмите **Где я?**
    .chosen = ✅ { $tokens }
    .waiting = ⏳ { $tokens }
    .counted = ✅ Выбрали: { $chosen } из { $count }.
    .deadline = Все ходят { $when }.
    .comeBack = Вернулись? **Шаг** или **Рывок** — и вы в игре.
    .deserted = Все отошли. Нажмите **Шаг** или **Рывок**, чтобы вернуться.
    .won = 🏆 { $who } { $count ->
        [1] побеждает за { spins }
       *[other] делят победу: { spins }
    }!
    .wonUnfinished = 🏆 { $who } { $count ->
        [1] побеждает
       *[other] делят победу
    }: из оставшихся ближе всех к финишу.
    .sharpest = 🎯 { $who }: лучший выбор в { PERCENT($share) } ходов.
partyHeading =
    .leaders = Лидеры (игроков: { $count })
    .chances = Точный шанс на 1-е место при идеальной игре
    .toGo = Ходов до финиша в среднем при идеальной игре
partySeat =
    .spins = { FIXED($spins, digits: 1) }
    .finished = 🏁 { spins }
    .toGo = ещё ≈{ FIXED($spins, digits: 1) } хода
    .idle = ни одного выбора
    .rule = «Ещё» — среднее число ходов до финиша при идеальной игре.
partyNews =
    .finished = 🏁 Финиш: { $tokens }
    .climbed = 🪜 Вверх: { $tokens }
    .slid = 🛝 С горки: { $tokens }
    .spunFor = ⏱️ Автоход: { $tokens }

piece =
    .title = Вы — { $token }, { seat.square }
    .short = **Шаг:** { $squares }
    .long = **Рывок:** { $squares }
    .chance = Ваш шанс на 1-е место, если никто не ошибётся: { $chance }
    .chosen = ✅ Ваш выбор на ход { $round }: { $choice ->
        [short] **Шаг**
       *[long] **Рывок**
    }.
    .now = У вас { $place }.
    .unplaced = Игра окончена.
    .finished = 🏁 Вы на финише: { $place }
    .placed = Игра окончена. У вас { $place }.
    .sharedWith = Делят с вами это место: { $count }.
prospect =
    .plain = { $to }
    .ladder = 🪜 вверх до { $to }
    .chute = 🛝 вниз до { $to }
    .finish = 🏁 финиш
    .tooFar = перебор

drawn =
    .start = СТАРТ
    .raceTo = Гонка до
    .goal = Гонка до { $square }
    .spun = выпало { $spin }
    .up = Вверх до { $square }!
    .down = Вниз до { $square }!
    .tooFar = Перебор!
    .finished = Финиш!
    .chances = { heading.chances }
alt =
    .board = Поле игры «Горки и лестницы»: { $squares ->
        [one] { $squares } клетка
        [few] { $squares } клетки
       *[many] { $squares } клеток
    }.
    .piece = { $token } { seat.square }.
    .lifted = { $token } { seat.square }, фишка поднята.
    .chart = График шансов каждого игрока по ходу игры. Побеждает { $token }.
    .line = { $token }: от { PERCENT($lowest) } до { PERCENT($highest) }.
    .podium = Пьедестал и порядок финиша.
    .placing = Место { $place }: { $tokens }.
    .spinner = На вертушке { $spin }.
textBoard =
    .lifted = { $token } (в руке)
    .ladders = Лестницы: { $list }
    .chutes = Горки: { $list }

leaving =
    .askLoss = Покинуть игру? Это поражение.
    .askFree = Покинуть игру? Пока вы ничего не теряете.
    .askPractice = Покинуть игру? Тренировка не идёт в зачёт.
    .done = Вы вышли из игры.
    .doneLoss = Вы вышли из игры. Засчитано поражение.
    .doneInLobby = Вы вышли из-за стола.
    .donePractice = Тренировка окончена.

countOn = Отсчитайте { $spin ->
        [one] { $spin } клетку
        [few] { $spin } клетки
       *[many] { $spin } клеток
    } от клетки **{ $from ->
        [0] Старт
       *[other] { $from }
    }** ещё раз.
refusal =
    .notYourTurn = Ещё не ваш ход: сейчас ходит { $name }.
    .alreadySpun = У вас выпало **{ $spin }**. Двигайте фишку кнопками с числами под полем.
    .notYourSquare = Не здесь! Ваша фишка на клетке **{ $square ->
        [0] Старт
       *[other] { $square }
    }**. Нажмите её, чтобы взять фишку.
    .countedPast = Почти! { $pressed } — перелёт. { countOn }
    .countedShort = Почти! { $pressed } — недолёт. { countOn }
    .tokenTaken = Эта фишка занята. Выберите другую.
    .stale = Это кнопка прошлого хода. Свежее поле покажет `/chutes show`.
    .spunForYou = Время вышло, и ход сделан за вас.
    .tooSoon = Вы только что крутили, это один ход. Крутите снова, когда будете готовы.
    .justWon = Ваш ход завершил игру! Крутите чуть позже, чтобы начать новую.
    .roundMissed = Время вышло, ход сделан за вас. Выбирайте на ход { $round }.
    .roundOver = Тот выбор уже учтён. Выбирайте на ход { $round }.
    .partyUnderWay = Игра кончится примерно через { $wait }. Присоединяйтесь к следующей!
    .finished = Вы на финише, место за вами. Игра скоро закончится.
    .chooseFirst = В игре толпой нажимайте **Шаг** или **Рывок**.
    .spinFirst = Сначала нажмите **Крутить**.
    .liftFirst = Сначала возьмите фишку: нажмите клетку, где она стоит.

ranking =
    .rule = По победам над людьми, затем над ботами
    .howToJoin = Доиграйте партию с соперником: `/chutes start` или, против бота, `/chutes spin`.
    .line = { $winsOverPeople ->
        [one] { $winsOverPeople } победа
        [few] { $winsOverPeople } победы
       *[many] { $winsOverPeople } побед
    } над людьми и { $winsOverCpus } над ботами за { $games ->
        [one] { $games } игру
        [few] { $games } игры
       *[many] { $games } игр
    }
career =
    .none = Пока ни одной лестницы
    .soFar = Позади { $ladders ->
        [one] { $ladders } лестница
        [few] { $ladders } лестницы
       *[many] { $ladders } лестниц
    } и { $chutes ->
        [one] { $chutes } горка
        [few] { $chutes } горки
       *[many] { $chutes } горок
    }

helpHeading =
    .commands = Команды
    .party = Игра толпой
    .boards = Поля
    .manual = Ходы вручную
    .chances = Проценты
    .away = Если вы отошли
    .ranking = Таблица лидеров
help =
    .rules = Крутите вертушку и идите на 1–6 клеток. Встали у лестницы — поднимаетесь, попали на горку — съезжаете вниз. Побеждает тот, кто первым встанет **ровно** на последнюю клетку: при переборе ход пропадает. На клетке хватит места всем, а шестёрка лишнего хода не даёт.
    .commands =
        `/chutes start` открывает стол для людей и ботов: мест — { $seats }.
        `/chutes spin` делает ход. Если игры нет, начинает её с ботом; другие могут войти до конца раунда { $round }.
        `/chutes show` переносит поле вниз.
        `/chutes leave` освобождает ваше место.
    .board = `{ $id }`: { $squares ->
        [one] { $squares } клетка
        [few] { $squares } клетки
       *[many] { $squares } клеток
    }, в одиночку примерно { spins }
    .party =
        С `party: True` до { $seats } игроков ходят разом. Перед каждым ходом у вас { $wait }, чтобы нажать **Шаг** (1–3) или **Рывок** (4–6), иначе будет обычный ход на 1–6. Кнопка **Где я?** или `/chutes spin` покажет вашу фишку только вам.
        После первого финиша у остальных ещё { $rounds ->
        [one] { $rounds } ход
        [few] { $rounds } хода
       *[many] { $rounds } ходов
    }. Кто финишировал одновременно, делят место; не дошедших расставят по числу оставшихся ходов.
        Шансы точны при идеальной игре: когда все выбирают то, что в среднем требует меньше ходов. На классическом поле это { FIXED($best, digits: 2) } хода против { FIXED($plain, digits: 2) } с обычной вертушкой.
    .manual = С `moves: manual` крутите, нажмите свою клетку, чтобы взять фишку, а затем клетку, куда она встанет.
    .chances = Это точный шанс игрока на победу с учётом всех фишек и очереди хода. В конце вы увидите график за всю игру.
    .away = Через { $timeout } ход делается сам. Пропустите { $misses } подряд — и за вас играет бот, пока вы не нажмёте кнопку. Если он придёт первым, победит тот из остальных, кто дальше всех.
    .ranking = Сначала считаются победы над людьми, затем над ботами. Если вы уже ходили, выход или отсутствие в конце — поражение. Кто ушёл, не сделав и { $spins ->
        [one] { $spins } хода
        [few] { $spins } ходов
       *[many] { $spins } ходов
    }, побеждённым не считается.
    .open = Открыть стол
