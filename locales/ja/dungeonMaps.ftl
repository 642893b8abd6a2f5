shipped =
    .caverns = 竜の洞窟
    .cellar = ワイン蔵
    .labyrinth = ミノタウロスの迷宮
    .rings = 守銭奴の環状回廊
    .throne = 列柱の玉座の間
generated = { $mood ->
        [sunken] 沈んだ
        [whispering] ささやきの
        [forgotten] 忘れられた
        [gilded] 黄金の
        [dripping] しずく滴る
        [hollow] うつろな
        [ashen] 灰に埋もれた
       *[crooked] ねじれた
    }{ $place ->
        [crypt] 墓所
        [vaults] 宝物庫
        [cellars] 地下蔵
        [halls] 大広間
        [warrens] 巣穴
        [catacombs] 地下墓地
        [pits] 奈落
       *[barrow] 墳墓
    }
nameless = 名もなきダンジョン
fresh =
    .small = 自動生成ダンジョン（小）
    .medium = 自動生成ダンジョン（中）
    .large = 自動生成ダンジョン（大）

fault =
    .tooManyBytes = ファイルが{ $kibibytes } KiBを超えています。
    .notText = プレーンテキストのファイルではありません。UTF-8で保存してください。
    .winMissing = win の行がありません。「win 2」のような行を追加してください。
    .winEmpty = { FIXED($line) }行目：win に値がありません。
    .winNotWhole = { FIXED($line) }行目：win が整数ではありません。
    .headerRepeated = { FIXED($line) }行目：「{ $header }」の行が重複しています。
    .noRows = マップにマスの行がありません。
    .tooWide = { FIXED($line) }行目：横幅が{ $limit }マスを超えています。
    .tooTall = { FIXED($line) }行目：マップの高さが{ $limit }行を超えています。
    .noExit = マップに出口（E）がありません。
    .tooLittleGold = { FIXED($line) }行目：金貨が{ FIXED($gold) }枚しかなく、win の値に足りません。
    .noFloorByExit = どの出口の隣にも、スタートできる床がありません。
    .noWinnableRegion = 出口と十分な金貨がそろう区画がありません。win は{ FIXED($win) }ですが、壁のせいで出口に運べるのは最大{ FIXED($most) }枚です。
unknownSymbols = 不明な記号は床として扱います：{ $more ->
        [0] { $symbols }
       *[other] { $symbols } ほか{ FIXED($more) }種類
    }
upload =
    .unplayable = このマップは遊べないため、冒険を開けませんでした。{ $cause }
    .unreachable = Discordからファイルを取得できませんでした。もう一度添付してください。
    .tooSlow = ファイルの取得に時間がかかりすぎました。もう一度添付してください。
    .loaded = マップを読み込みました。この冒険はランク対象外です。
