title = Altın Küpü
teamTitle = Altın Küpü: takım avı
pitch = Cücenin altınını dedektörle bul.
difficulty =
    .easy = kolay
    .medium = orta
    .classic = klasik
kind =
    .replay = tekrar
    .ranked = dereceli
    .unranked = derecesiz
button =
    .guess = Tahmin
    .history = Geçmiş
    .review = Analiz
    .close = Kapat
    .easier = Seviye: { $difficulty }
    .playAgain = Yine oyna
    .start = Av başlat
    .replay = Sen de dene
tries = { $tries } hak

hunter = { $kind ->
        [team] Buradaki herkes tahmin yapabilir.
       *[solo] **{ $who }** iz peşinde.
    }
story =
    .playing = Bir cüce, altınını buraya sakladı. Yeri: x, y ve z (her biri 0–{ $most }). { hunter }
    .noClock = ⏳ **{ $left } saniye kaldı** ({ tries }). Saat işlemez: süreyi yalnızca tahminler harcar.
    .timeLeft = ⏳ **{ $left } saniye kaldı** ({ tries })
    .lastGuess = Son tahmini **{ $who }** yaptı.
    .won = 🎉 **Tebrikler!** **{ $who }** altını **{ $room }** konumunda, **{ $used } saniyede** buldu. Geriye **{ $left } saniye** kaldı.
    .lost = 💨 **PUF! Altın kayboldu!** { $kind ->
        [team] Takım
       *[solo] **{ $who }**
    } tam **{ $used } saniye** aradı. Altın **{ $room }** konumundaydı.
    .quit = 🏳️ { $kind ->
        [team] Takım
       *[solo] **{ $who }**
    }, { $used } saniye sonra pes etti. Altın **{ $room }** konumundaydı.
    .expired = 💤 { $kind ->
        [team] Takım
       *[solo] **{ $who }**
    } geri dönmedi, cüce de çekip gitti. Altın **{ $room }** konumundaydı.
    .stopped = 🛑 Bu av erken bitirildi, sayılmayacak. Altın **{ $room }** konumundaydı.
gameId = Oyun kodu `{ $id }`: arkadaşların `/gold start id:` ile aynısını oynayabilir
signal = { FIXED($signal, digits: 1) }
distance = ≈**{ $away } oda** ötede
reading =
    .first = 📡 **{ signal }** · { distance }
    .warmer = 📡 **{ signal }** ▲ ısındı · { distance }
    .colder = 📡 **{ signal }** ▼ soğudu · { distance }
    .same = 📡 **{ signal }** = aynı · { distance }
guessIn = 🧭 Burada ara: **{ $ranges }**
choose =
    .first = 👉 Aşağıdaki dört odadan birine dokun. Altının uzaklığını öğrenir, sonra aşağı yukarı o uzaklıkta bir oda seçersin.
    .later = 👉 Altın, en sıcak tahminin ★’dan **{ $away }** uzakta. Hangi oda ★’dan ≈{ $away } uzakta?
    .alsoFrom = İkinci ipucu: altın, #{ $number } tahmininden de { $away } uzakta.
distancesKey = Altının ve her odanın tahminlerine uzaklığı.
par =
    .goal = ⛳ Hedef: { tries }.
    .under = ⛳ **{ tries }**: hedeften { $by } az!
    .level = ⛳ **{ tries }**: tam hedefte!
    .over = ⛳ **{ tries }**: hedeften ({ $par }) { $by } fazla.
column =
    .signal = sinyal
    .away = mesafe
    .rooms = oda
    .gain = kazanç
remark =
    .warmer = ▲
    .colder = ▼
    .same = =
    .warmest = ★
    .found = altın!
    .outside = ✗
history =
    .title = 📜 Geçmiş
    .key = ▲ önceki tahminden sıcak · ▼ daha soğuk · ★ en sıcak
noGuess = Bu avda hiç tahmin yapılmadı.

review =
    .title = 🔍 Analiz
    .key = Her tahminden sonra { NUMBER($rooms) } **oda** içinden kaçının kaldığı ve elenenlerin oranı (**kazanç**).
    .outside = ✗: aralıkların dışında kaldığı için tutamayacak tahmin.
    .rooms = { NUMBER($rooms) }
    .gain = { PERCENT($gain) }
    .best = En kazançlısı { $number }. tahmindi: kalan odaları { PERCENT($gain) } azalttı.
    .perfect = Sinyallerin tam değerleri daha da fazlasını söyler: kusursuz oyunda 3, nadiren 4 deneme yeter.
    .offers = ✓ Dört odadan en yakınını seçtin: **{ $hits }/{ $count }**. Seçmediğinde → onu gösterir.

form =
    .first = Altın nerede?
    .later = En sıcak: { $room } (≈{ $away } oda ötede)
    .x = x (yana): { $range }
    .y = y (arkaya): { $range }
    .z = z (yukarı): { $range }
    .allThree = x ya da boşlukla ayrılmış üç sayı

drawn =
    .ready = hazır
    .first = sinyal
    .warmer = ısındı
    .colder = soğudu
    .same = aynı
    .found = ALTIN!
    .timeLeft = { $left } sn
alt =
    .building = { $size } × { $size } × { $size } odalı bir bina ve bir dedektör.
    .guess = Tahmin { $number }/{ $tries }, konum { $room }, sinyal { signal }.
    .gold = Altın { $room } konumundaydı.
    .offers = En sıcak tahminden altına { $away }, sunulan odalara ise: { $distances }.
    .second = İkinci en sıcak tahminden altına { $away }, bu odalara ise: { $distances }.

noHunt = Burada süren bir avın yok. `/gold start` ile başlayabilirsin.
dailyElsewhere = Burada süren bir avın yok. `/gold daily` günlük avını bu kanala getirir.
notPlayed =
    .repeat = Bu tahmin avı zaten bitirdi. `/gold start` yenisini başlatır.
    .tooLate = Takım avı az önce bitti. `/gold start` yenisini başlatır.
    .unclear = Oynanmadı: buradaki son av bitti. `/gold show` diğer avını getirir.
refusal =
    .notYours = Bu avın sahibi **{ $who }**. Kendi avını `/gold start` ile başlat.
    .othersTurn = Payına düşen hakları kullandın. Kalanlar takım arkadaşlarına ayrıldı. Tahmin yapmazlarsa { $wait } sonra devam edebilirsin.
    .teamStillOn = Diğerleri hâlâ arıyor, bu yüzden yalnızca takım avını başlatan pes edebilir.
    .notInTeam = Takım avında yalnızca avı başlatan ya da tahmin yapan biri pes edebilir.
    .over = O av bitti. `/gold start` yenisini başlatır.
    .notOver = Bunun için avın bitmesi gerek.
    .notWhole = “{ $typed }” tam sayı değil: **{ $axis }**, 0–{ $most } arası olmalı. Hakkın gitmedi.
    .outside = “{ $typed }” binanın dışında: **{ $axis }**, 0–{ $most } arası olmalı. Hakkın gitmedi.
    .notThree = “{ $typed }” üç sayı değil. x, y ve z için `10 20 30` gibi yaz. Hakkın gitmedi.
    .conflict = “{ $typed }” çelişiyor. x alanına üç sayı yazdıysan y ve z boş kalsın.
    .alreadyTried = **{ $room }** zaten { $number }. tahminde denendi. Aralıklardan yeni bir oda seç.
    .unknownId = Bu bir oyun kodu değil. Bitmiş bir avın tahtasındaki sekiz karakteri kopyala.
    .idOfOtherDifficulty = Bu kod **{ $difficulty }** bir ava ait. Oynamak için `difficulty` seçeneğini boş bırak.

ask =
    .switchTitle = Başka bir ava geçilsin mi?
    .switchFree = Burada **{ $difficulty }** bir avın var. Henüz tahmin yapmadın, geçersen kaybın olmaz.
    .switchForfeit = Burada **{ $difficulty }** bir avın var, { tries } kaldı. Geçersen yenilgi sayılır.
    .switchTeam = Burada **{ $difficulty }** bir takım avı var, { tries } kaldı. Geçersen herkes için biter.
    .switch = Geç
    .quitTitle = Bu avda pes ediyor musun?
    .quitOwn = Kendi **{ $difficulty }** avın yukarıda, { tries } kaldı.
    .quitElsewhere = Sana özel **{ $difficulty }** avın en son başka bir kanaldaydı, { tries } kaldı.
    .quitTeam = Takım avında { tries } kaldı. Av herkes için biter.
    .stay = Hayır, devam
    .switched = Geçtin: yeni avın aşağıda.
    .gaveUp = Pes ettin.
    .gone = O av zaten bitti.

ranking =
    .rule = En çok galibiyet, sonra galibiyet başına en az deneme
    .howToJoin = Girmek için `/gold start` ile kendi klasik avını bitir.
    .noWin = { FIXED($hunts) } avda henüz galibiyet yok
    .onlyWin = **1 galibiyet**, { $tries } denemede
    .wins = **{ FIXED($wins) } galibiyet**, ortalama { FIXED($mean, digits: 1) } deneme
career =
    .next = Sonraki av: { $list }
    .triesOn = { $difficulty } avda { tries }

help =
    .title = 💰 Altın Küpü nasıl oynanır
    .aim = Bir cücenin altını, binanın x, y ve z ile belirtilen odalarından birinde. Bulmak için başlangıçta 200 saniyen var, her deneme 10 saniye götürür. Gerçek bir saat işlemez, istediğin kadar düşün.
    .detector = Iskalayınca dedektör `1000 × (1 − mesafe / (100√3))` değerini gösterir: kuş uçuşu ne kadar yakınsan 1000’e o kadar yaklaşır. Küçük binalarda 100 yerine binanın boyutu kullanılır.
    .ranges = Tahta, altının hâlâ nerede olabileceğini üç aralıkla gösterir. Hangi tahminin hangisinden sıcak olduğuna bakıldığı için aralıklar ikinci tahminde daralmaya başlar.
    .nextTime = Her galibiyet sonraki avda bir hakkını azaltır, her yenilgi bir hak ekler (4–40).
    .commandsHeading = Komutlar
    .commands =
        `/gold start` av başlatır. Zorluk için `difficulty`, aynı avı oynamak için `id`, hakları kanalla paylaşmak için `team` ekle.
        `/gold guess x y z` ya da **Tahmin** düğmesi bir odayı dener.
        `/gold daily` günün sana özel avıdır.
        `/gold show` tahtanı yeniden aşağı getirir.
        `/gold quit` ile pes edersin. Tahmin yaptıysan yenilgi sayılır ve ek hak vermez. Avı 24 saat bırakmak da öyle.
    .tipHeading = Seçebileceğin dört oda
    .tip = İlk denemeden sonra dördünden biri, önceki bütün tahminlerden çok daha sıcaktır. Resmin ortasında en sıcak tahminin ★ durur, altın da çevresindeki halkanın üzerindedir. Kesikli halka ikinci en sıcak tahminindir. Halkaların kesiştiği yere en yakın oda en olasısıdır.

command =
    .gold = Altın Küpü: cücenin altınını dedektörle bul
    .start = Bir av başlat
    .difficulty = Binanın boyutu (varsayılan: klasik)
    .difficultyChoice = { $difficulty } (0–{ $most })
    .id = Tekrar oynanacak oyunun kodu
    .team = Hakları bütün kanalla paylaş
    .guess = Bir oda dene; avın yoksa yenisi başlar
    .axis = Odanın { $axis } değeri, klasik avda 0–99
    .daily = Günün avını oyna; yalnızca sen görürsün
    .show = Tahtanı yeniden aşağı getir
    .quit = Pes et ve avı bırak
    .help = Nasıl oynanır
