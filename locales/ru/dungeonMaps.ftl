shipped =
    .caverns = Пещеры дракона
    .cellar = Винный погреб
    .labyrinth = Лабиринт Минотавра
    .rings = Кольца скряги
    .throne = Тронный зал с колоннами
# Every place is plural, so that each mood agrees with it.
generated = { $mood ->
        [sunken] Затонувшие
        [whispering] Шепчущие
        [forgotten] Забытые
        [gilded] Золочёные
        [dripping] Сырые
        [hollow] Гулкие
        [ashen] Пепельные
       *[crooked] Кривые
    } { $place ->
        [crypt] склепы
        [vaults] своды
        [cellars] погреба
        [halls] чертоги
        [warrens] норы
        [catacombs] катакомбы
        [pits] копи
       *[barrow] курганы
    }
nameless = Безымянное подземелье
fresh =
    .small = Новое малое подземелье
    .medium = Новое среднее подземелье
    .large = Новое большое подземелье

fault =
    .tooManyBytes = Файл больше { $kibibytes } КиБ.
    .notText = Это не простой текстовый файл. Сохраните его в UTF-8.
    .winMissing = Нет строки win: добавьте, например, «win 2».
    .winEmpty = Строка { FIXED($line) }: у win нет значения.
    .winNotWhole = Строка { FIXED($line) }: win — не целое число.
    .headerRepeated = Строка { FIXED($line) }: «{ $header }» встречается второй раз.
    .noRows = На карте нет ни одного ряда клеток.
    .tooWide = Строка { FIXED($line) }: ряд шире { $limit ->
        [one] { $limit } клетки
        [few] { $limit } клеток
       *[many] { $limit } клеток
    }.
    .tooTall = Строка { FIXED($line) }: на карте больше { $limit ->
        [one] { $limit } ряда
        [few] { $limit } рядов
       *[many] { $limit } рядов
    }.
    .noExit = На карте нет выхода (E).
    .tooLittleGold = Строка { FIXED($line) }: золота на карте меньше, чем требует win, — всего { FIXED($gold) }.
    .noFloorByExit = Ни у одного выхода нет рядом пола для старта.
    .noWinnableRegion = Нет области, где есть и выход, и достаточно золота: win — { FIXED($win) }, а из-за стен до выхода можно донести не больше { FIXED($most) }.
unknownSymbols = Неизвестные символы считаются полом: { $more ->
        [0] { $symbols }
       *[other] { $symbols } и ещё { FIXED($more) }
    }.
upload =
    .unplayable = На этой карте нельзя играть, рейд не открыт. { $cause }
    .unreachable = Не удалось получить файл из Discord. Прикрепите его ещё раз.
    .tooSlow = Файл загружался слишком долго. Прикрепите его ещё раз.
    .loaded = Ваша карта загружена, рейд пройдёт вне зачёта.
