title = 恐怖のダンジョーーン
pitch = 金貨を集め、魔物をかわして脱出！
banner = 🏰
duration = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
minutesAndSeconds = { $minutes }分{ $seconds }秒

heat =
    .title = ダンジョンレース
    .rules =
        まず自分を見つけ、矢印で金貨へ走ろう。
        必要な枚数を集めて最初に脱出すれば勝ち。2位以下は金貨の多い順。

creature =
    .fox = キツネ
    .toad = カエル
    .kraken = クラーケン
    .skull = ドクロ
    .owl = フクロウ
    .crab = カニ
    .rabbit = ウサギ
    .unicorn = ユニコーン
    .bee = ハチ
    .whale = クジラ
    .mushroom = キノコ
    .zebra = シマウマ
    .imp = 小悪魔
    .dragon = ドラゴン
    .lion = ライオン
    .alien = 宇宙人
    .jack = カボチャ
    .hedgehog = ハリネズミ
    .vampire = 吸血鬼
    .quail = ウズラ
    .penguin = ペンギン
    .butterfly = チョウ
    .pig = ブタ
    .cactus = サボテン
    .rainbow = 虹
bot = { $creature }ボット
ownedProgram = { $owner } のボット
namedProgram = { $name }（{ $owner } のボット）
program = プログラム

button =
    .pickUp = 拾う
    .look = 拡大
    .addBot = ＋ボット
    .removeBot = －ボット

setting =
    .race = レース
    .team = 協力
    .fog = 霧あり
    .noFog = 霧なし
    .classic = クラシック
    .easy = ボット：弱い
    .normal = ボット：普通
    .hard = ボット：強い
    .customMap = 自作マップ（ランク対象外）

lobby =
    .race = { $gold ->
        [0] だれより先に出口へ！
       *[other] **金貨{ $gold }枚**を集めて、だれより先に出口へ！
    }全員が同時に動きます。
    .team = みんなで金貨を集め、崩れる前に脱出しよう。全員が同時に動きます。
    .running = 矢印で分かれ道まで**ダッシュ**。途中の金貨も拾います。
    .stepping = 矢印で1歩進みます。金貨の上では**拾う**を押そう。
    .monster = 魔物は一番の金持ちを追い、近くの人から金貨を奪います。足はあなたのほうが速い！
    .seats = 参加者 { $taken }/{ $capacity }人
goal =
    .race = { $target ->
        [0] 最初に出口に着けば勝ち。
       *[other] **金貨{ $target }枚**で最初に脱出すれば勝ち。
    }
    .ready = { $count ->
        [1] { $who } が目標達成：**出口へ！**
       *[other] { $count }人が目標達成：**出口へ！**
    }
    .team = 出口が開くまで：金貨**{ $gold }/{ $target }枚**
    .exitsOpen = **出口が開いた！みんな急げ！**
deadline =
    .race = 時間切れまで{ $time }
    .team = 崩壊まで**{ $time }**
    .paused = 残り{ $time }
monster =
    .asleep = 魔物はあと{ $wait }で目覚める。
    .waiting = 魔物は起きて金貨を待っている。
    .resting = 魔物はあと{ $wait }動かない。
    .close = **魔物が近い！逃げて！**
    .hunts = 魔物の標的は { $who }
    .huntsYou = **魔物に狙われている！**
    .safe = { $who } が捕まった！{ $wait }無敵。
    .youAreSafe = 捕まった！あと{ $wait }は無敵。
findYourself = **拡大**で自分を見つけよう。
others = ほか{ $count }人。自分のコマと金貨は**拡大**で確認。
purse =
    .plain = { $who } { $gold }枚
    .outOf = { $who } { $gold }/{ $target }枚
note =
    .out = 脱出
    .kept = 次 { $arrows }
    .hunted = 標的
    .safe = 無敵
    .needsExit = **あとは出口**
    .onCoin = **足元に金貨：拾う**
    .hitWall = 壁に激突
    .hitRaider = だれかと衝突
    .foundNothing = 拾う物なし
    .outIn = { $time }で脱出
    .unranked = ランク対象外
    .quit = 棄権扱い
news =
    .began = 門が閉ざされた。冒険開始！
    .coinAppeared = 闇の中で何かが光った。新しい金貨だ。
    .exitsOpened = **金貨がそろった。出口へ走れ！**
    .monsterWoke = 魔物が目覚めた。狙いは一番の金持ちだ。
    .ended = 冒険は終わった。
deed =
    .joined = { $who } が加わった。
    .moved = { $who } は1歩進んだ。
    .ran = { $who } は走った。
    .caught = { $who } は魔物に捕まり、金貨を{ $gold }枚落とした。
    .pickedUp = { $who } は金貨を拾った（計{ $gold }枚）。
    .escaped = { $who } は脱出した。
    .left = { $gold ->
        [0] { $who } は去った。
       *[other] { $who } は金貨を{ $gold }枚残して去った。
    }
    .idled = { $gold ->
        [0] { $who } は居眠りして運び出された。
       *[other] { $who } は居眠りして運び出され、金貨を{ $gold }枚落とした。
    }
    .hitWall = { $who } は壁にぶつかった。
    .hitRaider = { $who } はだれかにぶつかった。
    .foundNothing = { $who } は何も拾えなかった。
    .movedAside = { $who } は道をふさいで、どかされた。

verdict =
    .stopped = 冒険は中止されました。記録には残りません。
    .expired = たいまつは燃え尽き、だれも戻らなかった。
    .abandoned = 全員が去り、金貨はダンジョンに残された。
    .won = { $who } が{ $time }で脱出して勝利！
    .timeUp = 時間切れ。勝者なし。
    .timeUpLed = { $others ->
        [0] 時間切れ。金貨{ $gold }枚で { $who } の勝利！
       *[other] 時間切れ。金貨{ $gold }枚で { $who } ほか{ $others }人が同時優勝！
    }
    .allOut = 金貨{ $gold }枚を持って、{ $time }でチームが脱出！
    .someOut = ダンジョンは崩れた。{ $party }人中{ $out }人が脱出。
    .nobodyOut = ダンジョンは崩れた。金貨は足りていたが、脱出者なし。
    .fellShort = ダンジョンは崩れた。集めた金貨は**{ $target }枚中{ $gold }枚**。
unrankedWin =
    .customMap = 自作マップのため、この勝利はランク対象外です。
    .helped = 勝者のプログラムが参加していたため、ランク対象外です。
    .onlyPrograms = プログラムは対戦相手に数えないため、ランク対象外です。
unrankedEscape =
    .late = 途中参加した人の脱出はランク対象外です。
    .cameBack = 退出して戻った人の脱出はランク対象外です。
    .noRival = 最後まで遊んだ仲間がいない人の脱出はランク対象外です。
    .customMap = 自作マップでの脱出はランク対象外です。
    .helped = 自分のプログラムを参加させた人の脱出はランク対象外です。
order =
    .rule = 金貨が同数なら出口までの歩数で決定：{ $mark }
    .neverMoved = 動かなかった人：{ $names }
    .own = あなたの順位：{ $place }
    .unplaced = 通してプレイしなかったため、順位は付きません。
leftEarly = { $more ->
        [0] 途中退出：{ $names }
       *[other] 途中退出：{ $names } ほか{ $more }人
    }

key =
    .gold = 金貨
    .exit = 出口
    .unseen = 未探索
    .monster = 魔物
    .sleeper = 眠る魔物
    .wayOut = 脱出ルート
    .offTheEdge = 表示外：{ $emoji }
alt =
    .lobby = ダンジョンの門の前に冒険者が{ $count }人。
    .map = 金貨{ $coins }枚と出口{ $exits }か所が見えるダンジョンの地図。
    .raider = { $creature }：{ $column }列{ $row }行。
    .monster = 魔物は{ $column }列{ $row }行で起きている。
    .sleeper = 魔物は{ $column }列{ $row }行で眠っている。
    .crowned = 王冠をかぶっているのは{ $creatures }。
    .closeUp = あなた（{ $creature }）の拡大図：{ $column }列{ $row }行。進める方向は{ $ways }。
    .raiderFrom = { $creature }：{ $where }。
    .monsterFrom = 魔物の位置は{ $where }。
compass =
    .N = 北
    .S = 南
    .E = 東
    .W = 西

controller =
    .still = この画面は押したときだけ更新されます。
    .rival = 一番のライバル：{ $purse }
    .you = あなたは { $who }
    .youPlaced = あなたは { $who }（{ $place }）
    .out = { $who }、無事に脱出！
    .paused = 一時停止中。どのボタンでも再開します。
    .pausedUntilStep = 一時停止中。1歩進むと再開します。
holding =
    .race = 手持ちは**金貨{ $gold }枚**。**あと{ $needed }枚**。
    .team = 手持ちは**金貨{ $gold }枚**。チームで**あと{ $needed }枚**。
    .enough = 手持ちは**金貨{ $gold }枚**。**出口へ急げ！**
advice =
    .onCoin = **足元に金貨！「拾う」を押そう**
    .runOffCoin = 足元に金貨。どの矢印でも拾えます。
    .kept = ダッシュ中。次：{ $arrows }
    .onExit = ここは出口。金貨を集めて戻ろう。
    .hitWall = 壁にぶつかった。
    .hitRaider = だれかにぶつかった。
    .foundNothing = 拾える物はなかった。
    .movedAside = 道をふさいでいたので、どかされた。
    .nearestCoin = 最寄りの金貨：{ $where }
    .nearestExit = 最寄りの出口：{ $where }
    .noCoin = 金貨への道は不明。探索しよう！
    .noExit = 出口への道は不明。探索しよう！
leg =
    .N = 北へ{ $steps }
    .S = 南へ{ $steps }
    .E = 東へ{ $steps }
    .W = 西へ{ $steps }
whoYouAre = あなたは { $who }、席は**{ $seat }**番です。
leaving =
    .askLoss = この冒険から退出しますか？負けになります。
    .askFree = この冒険から退出しますか？成績には影響しません。
    .dropsGold = 金貨{ $gold }枚を落とします。
    .endsRaid = ほかにプレイヤーがいないため、冒険は終了します。
outside =
    .neverIn = この冒険には未参加です。**参加**を押すとここから遊べます。
    .dozedLoss = { $seconds }秒間操作がなく、運び出されました。負けになります。
    .dozedFree = { $seconds }秒間操作がなく、運び出されました。成績には影響しません。
    .rejoinIn = 冒険は続いています。{ $wait }後に**参加**で戻れます（金貨なし・ランク対象外）。
    .rejoin = 冒険は続いています。**参加**で戻れます（金貨なし・ランク対象外）。
farewell =
    .lobby = 参加を取り消しました。
    .loss = 冒険から退出しました。負けになります。
    .free = 冒険から退出しました。成績には影響しません。
refusal =
    .over = この冒険は終了しました。**再戦**か `/dungeon start` をどうぞ。
    .notStarted = まだ始まっていません。**開始**が押されると始まります。
    .started = 冒険はもう始まっています。
    .notSeated = この冒険には未参加です。まず**参加**を押してください。
    .seated = すでにこの冒険に参加しています。
    .alreadyOut = 脱出済みです。仲間も脱出すると終了します。
    .noBots = 外せるボットがいません。
    .full = 定員{ $capacity }人で満員です。空きを待つか、次の冒険でどうぞ。
    .tooManyPrograms = 連れて行けるプログラムは1人{ $limit }個までです。

ranking =
    .rule = レーティング、次にレースの勝利数の順
    .howToJoin = `/dungeon start` でボットや友達と競争しよう。
    .races = レーティング{ FIXED($rating) } · { $races }戦{ $wins }勝
    .teamEscapes = 協力脱出{ $count }回
    .best = { $time }で脱出
    .classicBest = { $time }で脱出（クラシック）
