title = Dehşeeet Zindanı
pitch = Altını kap, canavarı atlat, dışarı kaç.
banner = DEHŞEEET ZİNDANI
duration = { $minutes }:{ NUMBER($seconds, minimumIntegerDigits: 2) }
minutesAndSeconds = { $minutes } dk { $seconds } sn

heat =
    .title = Zindan yarışı
    .rules =
        Kendini bul, sonra oklarla koşup altın topla.
        Yeterli altınla ilk çıkan kazanır. Kalanlar altın sayısına göre sıralanır.

creature =
    .fox = Tilki
    .toad = Kurbağa
    .kraken = Kraken
    .skull = Kurukafa
    .owl = Baykuş
    .crab = Yengeç
    .rabbit = Tavşan
    .unicorn = Tekboynuz
    .bee = Arı
    .whale = Balina
    .mushroom = Mantar
    .zebra = Zebra
    .imp = Afacan
    .dragon = Ejderha
    .lion = Aslan
    .alien = Uzaylı
    .jack = Kabak
    .hedgehog = Kirpi
    .vampire = Vampir
    .quail = Civciv
    .penguin = Penguen
    .butterfly = Kelebek
    .pig = Domuzcuk
    .cactus = Kaktüs
    .rainbow = Gökkuşağı
bot = Bot { $creature }
ownedProgram = { $owner } (bot)
namedProgram = { $name } ({ $owner }, bot)
program = Program

button =
    .pickUp = Topla
    .look = Bak
    .addBot = Bot ekle
    .removeBot = Bot çıkar

setting =
    .race = Yarış
    .team = Takım akını
    .fog = sisli
    .noFog = sissiz
    .classic = klasik
    .easy = kolay botlar
    .normal = normal botlar
    .hard = zor botlar
    .customMap = özel harita, derecesiz

lobby =
    .race = { $gold ->
        [0] Bir çıkışa ilk sen ulaş.
       *[other] **{ $gold } altın** topla, sonra bir çıkışa ilk sen ulaş.
    } Herkes aynı anda oynar.
    .team = Birlikte yeterince altın toplayın, zindan çökmeden kaçın. Herkes aynı anda oynar.
    .running = Oka basınca bir yol ayrımına dek **koşar**, yoldaki sikkeleri toplarsın.
    .stepping = Her ok bir adımdır. Sikkenin üstünde **Topla** düğmesine bas.
    .monster = Canavar en zengini kovalar, yetiştiğini soyar. Sen daha hızlısın.
    .seats = { $taken }/{ $capacity } yer dolu
goal =
    .race = { $target ->
        [0] Çıkışa ilk varan kazanır.
       *[other] **{ $target } altınla** çıkışa ilk varan kazanır.
    }
    .ready = { $count ->
        [1] { $who } altını topladı: **çıkışa!**
       *[other] { $count } akıncı altını topladı: **çıkışa!**
    }
    .team = Çıkışları açacak altın: **{ $gold }/{ $target }**.
    .exitsOpen = **Çıkışlar açıldı. Herkes dışarı!**
deadline =
    .race = Kalan süre: { $time }.
    .team = Çökmeye kalan: **{ $time }**.
    .paused = { $time } kaldı.
monster =
    .asleep = Canavar { $wait } sonra uyanacak.
    .waiting = Canavar uyanık, altın bekliyor.
    .resting = Canavar { $wait } dinlenecek.
    .close = **Canavar çok yakın: kaç!**
    .hunts = Canavarın hedefi: { $who }
    .huntsYou = **Canavar senin peşinde!**
    .safe = { $who } yakalandı! { $wait } güvende.
    .youAreSafe = Yakalandın! { $wait } güvendesin.
findYourself = Kendini bulmak için **Bak** düğmesine bas.
others = ve { $count } akıncı daha. Piyonun ve altının için: **Bak**.
purse =
    .plain = { $who } { $gold } altın
    .outOf = { $who } { $gold }/{ $target } altın
note =
    .out = çıktı
    .kept = sırada { $arrows }
    .hunted = hedefte
    .safe = güvende
    .needsExit = **çıkış arıyor**
    .onCoin = **sikke var: Topla**
    .hitWall = duvara çarptı
    .hitRaider = birine çarptı
    .foundNothing = eli boş kaldı
    .outIn = çıkış süresi { $time }
    .unranked = derecesiz
    .quit = pes etmiş sayılır
news =
    .began = Kapı gümbürtüyle kapandı. Akın başladı!
    .coinAppeared = Karanlıkta bir parıltı: yeni altınlar belirdi.
    .exitsOpened = **Gereken altın tamam. Çıkışa koşun!**
    .monsterWoke = Canavar uyandı. En çok altını olanı kovalıyor.
    .ended = Akın bitti.
deed =
    .joined = { $who } katıldı.
    .moved = { $who } bir adım attı.
    .ran = { $who } koştu.
    .caught = { $who } canavara yakalandı, { $gold } altın düşürdü.
    .pickedUp = { $who } bir sikke aldı, toplam { $gold } oldu.
    .escaped = { $who } dışarı çıktı.
    .left = { $gold ->
        [0] { $who } ayrıldı.
       *[other] { $who } ayrıldı, { $gold } sikke düşürdü.
    }
    .idled = { $gold ->
        [0] { $who } uyuyakaldı ve oyundan çıkarıldı.
       *[other] { $who } uyuyakaldı ve oyundan çıkarıldı, { $gold } sikke düşürdü.
    }
    .hitWall = { $who } duvara çarptı.
    .hitRaider = { $who } birine çarptı.
    .foundNothing = { $who } toplayacak bir şey bulamadı.
    .movedAside = { $who } yolu tıkadığı için kenara alındı.

verdict =
    .stopped = Akın durduruldu, sayılmayacak.
    .expired = Meşaleler söndü: dönen olmadı.
    .abandoned = Herkes gitti, altınlar zindana kaldı.
    .won = { $who } kaçtı ve kazandı! Süre: { $time }
    .timeUp = Süre doldu, kazanan yok.
    .timeUpLed = { $others ->
        [0] Süre doldu. { $who }, { $gold } altınla kazandı!
       *[other] Süre doldu. { $who } ve { $others } akıncı daha { $gold } altınla birinciliği paylaştı!
    }
    .allOut = Ekip { $gold } altınla kaçtı! Süre: { $time }
    .someOut = Zindan çöktü. Kurtulan akıncı: { $out }/{ $party }.
    .nobodyOut = Zindan çöktü. Altın yetiyordu ama kurtulan olmadı.
    .fellShort = Zindan çöktü. Toplanan altın: **{ $gold }/{ $target }**.
unrankedWin =
    .customMap = Özel haritada galibiyet derecesizdir.
    .helped = Kazananın kendi programı da akında olduğu için galibiyet derecesiz.
    .onlyPrograms = Programlar rakip sayılmadığı için galibiyet derecesiz.
unrankedEscape =
    .late = Geç katılanların kaçışı derecesizdir.
    .cameBack = Ayrılıp dönenlerin kaçışı derecesizdir.
    .noRival = Sonuna dek oynayan takım arkadaşı olmayanların kaçışı derecesizdir.
    .customMap = Özel haritada kaçış derecesizdir.
    .helped = Akında kendi programı olanların kaçışı derecesizdir.
order =
    .rule = Altın eşitse çıkışa kalan adıma bakılır: { $mark }
    .neverMoved = Hiç kıpırdamayanlar: { $names }
    .own = Derecen: { $place }
    .unplaced = Baştan sona oynamadığın için derecen yok.
leftEarly = Erken ayrılanlar: { $more ->
        [0] { $names }
       *[other] { $names } ve { $more } akıncı daha
    }

key =
    .gold = altın
    .exit = çıkış
    .unseen = keşfedilmemiş
    .monster = canavar
    .sleeper = uyuyan canavar
    .wayOut = çıkış yolu
    .offTheEdge = görüş dışında: { $emoji }
alt =
    .lobby = Zindanın kapısında { $count } akıncı.
    .map = { $coins } sikke ve { $exits } çıkış görünen bir zindan haritası.
    .raider = { $creature }: sütun { $column }, satır { $row }.
    .monster = Canavar uyanık: satır { $row }, sütun { $column }.
    .sleeper = Canavar uyuyor: satır { $row }, sütun { $column }.
    .crowned = Taç takan: { $creatures }.
    .closeUp = Piyonunun yakın görünümü ({ $creature }): sütun { $column }, satır { $row }. Açık yönler: { $ways }.
    .raiderFrom = { $creature }: { $where }.
    .monsterFrom = Canavar { $where }.
compass =
    .N = kuzey
    .S = güney
    .E = doğu
    .W = batı

controller =
    .still = Bu görünüm yalnızca sen basınca değişir.
    .rival = En güçlü rakip: { $purse }
    .you = Sen: { $who }
    .youPlaced = Sen: { $who }, derecen { $place }
    .out = { $who }, sağ salim çıktın!
    .paused = Duraklatıldı. Devam için bir düğmeye bas.
    .pausedUntilStep = Duraklatıldı. Devam için bir adım at.
holding =
    .race = **{ $gold } altının** var, **{ $needed } tane daha** gerek.
    .team = **{ $gold } altının** var, ekibe **{ $needed } tane daha** gerek.
    .enough = **{ $gold } altının** var. **Çıkışa koş!**
advice =
    .onCoin = **Sikkenin üstündesin: Topla!**
    .runOffCoin = Sikkenin üstündesin: bir oka basman yeter.
    .kept = Hâlâ koşuyorsun. Sırada: { $arrows }
    .onExit = Burası çıkış. Yeterli altınla geri gel.
    .hitWall = Duvara çarptın.
    .hitRaider = Birine çarptın.
    .foundNothing = Toplayacak bir şey bulamadın.
    .movedAside = Yolu tıkadığın için kenara alındın.
    .nearestCoin = En yakın sikke: { $where }.
    .nearestExit = En yakın çıkış: { $where }.
    .noCoin = Sikkeye giden yol bilinmiyor. Keşfet!
    .noExit = Çıkışa giden yol bilinmiyor. Keşfet!
leg =
    .N = { $steps } kuzeyde
    .S = { $steps } güneyde
    .E = { $steps } doğuda
    .W = { $steps } batıda
whoYouAre = Sen: { $who }, numaran **{ $seat }**.
leaving =
    .askLoss = Akından ayrılıyor musun? Yenilgi sayılır.
    .askFree = Akından ayrılıyor musun? Yenilgi sayılmaz.
    .dropsGold = { $gold } altınını düşürürsün.
    .endsRaid = Başka oynayan olmadığı için akın biter.
outside =
    .neverIn = Bu akında değilsin. Buradan oynamak için **Katıl** düğmesine bas.
    .dozedLoss = { $seconds } saniye hiçbir şey yapmadığın için oyundan çıkarıldın. Yenilgi sayıldı.
    .dozedFree = { $seconds } saniye hiçbir şey yapmadığın için oyundan çıkarıldın. Yenilgi sayılmadı.
    .rejoinIn = Akın sürüyor. { $wait } sonra **Katıl** ile altınsız ve derecesiz dönebilirsin.
    .rejoin = Akın sürüyor. **Katıl** ile altınsız ve derecesiz dönebilirsin.
farewell =
    .lobby = Ekipten ayrıldın.
    .loss = Akından ayrıldın. Yenilgi sayıldı.
    .free = Akından ayrıldın. Yenilgi sayılmadı.
refusal =
    .over = Bu akın bitti. **Rövanş** düğmesine bas ya da `/dungeon start` kullan.
    .notStarted = Akın henüz başlamadı. **Başlat** düğmesiyle başlar.
    .started = Akın zaten başladı.
    .notSeated = Bu akında değilsin. Önce **Katıl** düğmesine bas.
    .seated = Zaten bu akındasın.
    .alreadyOut = Sağ salim çıktın. Diğerleri de çıkınca akın biter.
    .noBots = Çıkarılacak bot yok.
    .full = Bu { $capacity } kişilik zindan dolu. Biri ayrılınca ya da sonraki akında katıl.
    .tooManyPrograms = Bir kişi bir akına en çok { $limit } program getirebilir.

ranking =
    .rule = En yüksek beceri puanı, sonra en çok yarış galibiyeti
    .howToJoin = `/dungeon start` ile bir botla ya da arkadaşınla yarış.
    .races = beceri { FIXED($rating) } · { $races } yarışta { $wins } galibiyet
    .teamEscapes = { $count } takım kaçışı
    .best = kaçış süresi { $time }
    .classicBest = kaçış süresi { $time } (klasik)
