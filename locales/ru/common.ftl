### Russian. Players are addressed as a lower-case «вы», and spoken of in the present tense, which has no gender.
### Lengths of time are abbreviated (с, мин, ч), so that they fit every case.
###
### Chutes and Ladders: Горки и лестницы · Pot O' Gold: Горшочек золота · Dungeon of Dooom: Подземелье Жууути
### gold race: Золотая гонка · daily hunt: Охота дня · game night: Игровой вечер · party: игра толпой
### board: поле · square: клетка · piece, token: фишка · spin: крутить, ход · Short: Шаг · Long: Рывок
### hunt: охота · try, guess: попытка · range: диапазон · raid: рейд · raider: герой · CPU, bot: бот
### host: ведущий · leaderboard: таблица лидеров · ranked: в зачёт · practice: тренировка · streak: серия
### Leave: Уйти, never Выйти, which is how a raid is won · an amount of gold: монеты
### points: очки · podium: пьедестал · recap: итоги дня · thread: ветка · permission: право
### heat: забег · queue: очередь · schedule: назначить · sign up: записаться · bar: запрет на игры

someone = Кто-то
nameless = Без имени

seconds = { $count } с
minutes = { $count } мин
hours = { $count } ч

gameOver = Эта игра окончена. Начать новую можно кнопкой в `/help`.
forcedPrivate = Здесь Discord показывает мои ответы только вам, и никто не смог бы играть. Нужно право **Использовать внешние приложения**. `/gold start` работает.
needsBot = Для этого бот Goldhall должен быть на сервере.
inviteToChange = Чтобы изменить настройки этого сервера, модератору нужно снова пригласить бота Goldhall.
lockedThread = Эта ветка заблокирована, и я не могу в ней писать. Попросите её разблокировать или играйте в другом месте.
gameOff = Игра «{ $game }» здесь отключена. Модератор может включить её в `/settings`.
tooManyOwn = У вас уже { $limit ->
        [one] { $limit } игра
        [few] { $limit } игры
       *[many] { $limit } игр
    } — это предел. Завершите одну или не трогайте её { $wait }.
tooManyHere = На сервере предел: { $limit ->
        [one] { $limit } игра
        [few] { $limit } игры
       *[many] { $limit } игр
    }. Ждите, или модератор прервёт часть в `/settings`.
wrongChannel = На этом сервере играют в { $channels }.
channelsGone =
    .member = Канал для игр удалён. Попросите модератора выбрать другой в `/settings`.
    .moderator = Канал для игр удалён. Выберите другой в `/settings`, раздел **Каналы**.
alreadyOn =
    Здесь уже идёт игра «{ $game }»: { $link }
    `{ $command }` перенесёт её поле вниз.
heldFor = Игроки отошли. Если за { $wait } никто не вернётся, здесь можно начать новую игру.
freeToStart = Игроков давно нет, так что здесь можно начать новую игру.
notSoFast = Не так быстро: это нажатие не засчитано.
unknownCommand = Не знаю такой команды. Загляните в `/help`.
unknownControl = Эта кнопка больше не работает. Во что поиграть, подскажет `/help`.
nothingToSee = Там не на что смотреть.
moderatorsOnly = Для `/{ $command }` нужно право **Управлять сервером**.
seeBelow = Готово: смотрите ниже.

yes = Да

roundTitle = Раунд { $round } · { $game }
heatTitle = Раунд { $round } · Забег { $heat }
paused = ⏸️ **Пауза.** Игру продолжит нажатие любого игрока.
firstPlace = 👑 **{ $name }** возглавляет таблицу лидеров!
firstPlaceToday = 👑 **{ $name }** выходит в лидеры дня!
personalBest = 🏅 **{ $name }** ставит личный рекорд: { $best }.
boardMoved = Поле переехало: { $link }
justShown = Поле только что перенесли вниз: { $link }
alreadyPosted = Уже опубликовано: { $link }
cutShort = Чтобы увидеть остальное, дайте мне здесь право «Встраивать ссылки».
yourTurn = { $player }, ваш ход в игре «{ $game }».
idlePing = Идёт раунд игрового вечера, и вы в нём. Играйте сейчас, иначе отправитесь отдыхать.

sorry =
    .storage = Простите, не могу сохранить ход, и он не засчитан. Игра цела: повторите чуть позже.
    .discord = Простите, Discord сейчас не принял мой запрос. Повторите позже.
    .shutOut = Не могу здесь писать. Нужны права «Просматривать каналы», «Отправлять сообщения» и «Встраивать ссылки», а ветка должна быть открыта.
    .bug = Простите, у меня что-то сломалось. Поле любой игры вернёт её команда `show`.

share =
    .elsewhere = Результатами делятся в { $channels }. `{ $command }` откроет там ваше поле.
    .inDoubt = Возможно, это уже опубликовано, поэтому повтора не будет: { $link }
