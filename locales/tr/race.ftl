title = Altın yarışı
pitch = Bir küp altın, en çok 100 yarışçı.
inTwoLines =
    Kendi tahtanı aç, altının yerini tahmin et. Dedektör ne kadar yaklaştığını söyler.
    İlk bulandan kısa süre sonra biter. En az deneme, eşitlikte en hızlı olan kazanır.
button =
    .open = Tahtamı aç
    .back = Tahtama dön
tries = { $tries } deneme
seconds = { $seconds } saniye
time = { FIXED($seconds, digits: 1) } sn
kind = { $difficulty } · odalar 0–{ $most } · herkese { tries }

lobby =
    .rules = Bir küp altın ve gerçek zamanlı **{ $time }**. Herkes kendine özel tahtada arar. En az denemeyle bulan kazanır; sonra hıza, sonra yakınlığa bakılır.
    .seats = Yarışçılar ({ $count }/{ $most }):
    .hostStarts = 👉 Diğerleri **Katıl** diyebilir. { $who } yalnızken de **Başlat** diyebilir.
    .anyoneStarts = 👉 Diğerleri **Katıl** diyebilir. Her yarışçı **Başlat** diyebilir.
    .closed = Bu yarış başlamadan kapandı.

standing =
    .found = 💰 { tries } · { time }
    .hunting = { $heat } { tries }
    .outOfTries = { $heat } hakkı bitti
    .noGuess = · tahmin yok
    .left = · ayrıldı
news =
    .leader = { $others ->
        [0] 💰 { $who }, **{ $tries } denemede** buldu
       *[other] 💰 { $who } önde: **{ tries }** (+{ $others } bulan)
    }
    .warmest = 🌡️ En sıcak: { $who }
clock =
    .shared = ⏳ **{ seconds } kaldı.** Tahtanı aç!
    .lastCall = ⏳ **Son şans:** tahmin gelmezse { seconds } sonra biter.
    .own = ⏳ **{ seconds }** ve **{ tries }** kaldı
    .ownLastCall = ⏳ **{ seconds } içinde tahmin et**, yoksa biter.

own =
    .title = 🏁 Tahtan: yarışçı { $letter }
    .found = 🎉 **Buldun!** { tries }, { time }.
    .outOfTries = 💨 **Hakkın bitti.** Altını yarış bitince göreceksin.
    .now = Şimdilik derecen: { $place }
    .waiting = { $hunting } kişi hâlâ arıyor, { seconds } kaldı.
    .placed = Sen (`{ $letter }`), { $racers } yarışçı içinde **{ $place }.** oldun.
triesLeft = { $tries } hak

placed =
    .found = { tries } · { time }
    .missed = { $away } oda uzakta · { FIXED($signal, digits: 1) }
verdict =
    .found = { $others ->
        [0] 🏆 { $who }, **{ tries }** ve { time } ile kazandı!
       *[other] 🏆 { $who } ve { $others } kişi daha **{ tries }** ile birinciliği paylaştı!
    }
    .warmest = { $others ->
        [0] 🏆 Bulan olmadı. En çok yaklaşan { $who } kazandı!
       *[other] 🏆 Bulan olmadı. En çok yaklaşan { $who } ve { $others } kişi daha birinciliği paylaştı!
    }
    .stayed = { $others ->
        [0] 🏆 Kalanlar içinde en çok yaklaşan { $who } kazandı!
       *[other] 🏆 Kalanlar içinde en çok yaklaşan { $who } ve { $others } kişi daha birinciliği paylaştı!
    }
    .nobody = 💨 **PUF! Altın kayboldu!**
    .abandoned = 🏳️ Herkes yarıştan ayrıldı.
    .stopped = 🛑 Bu yarış erken bitirildi.
goldWasAt = Altın **{ $room }** konumundaydı.
key = Her tahmine bir çubuk: ne kadar uzunsa o kadar yakın.
practice = Tek kişilik yarış derecesiz bir antrenmandır.

alt =
    .track = Buzdan altın küpüne uzanan pistte yarışçılar. Bulan: { $found }. Hâlâ arayan: { $hunting }.
    .finish = Altın { $room } konumundaydı. Önde gelenlerin çubukları, tahminlerinin ne kadar yaklaştığını gösteriyor. Bulan: { $found }/{ $racers }.

refusal =
    .underWay = Bu yarış başladı. En geç { $wait } içinde biter, sonrakine katılabilirsin.
    .done = Avın bitti, sıralamaya gireceksin. Diğerleri de bitirince yarış sona erer.
    .timeUp = Süre doldu, bu tahmin sayılmadı.
    .stillHunting = Bunun için önce avını bitirmelisin.
    .didNotRace = Bu yarışta yoktun. Sonrakine katılabilirsin.
justOver = Yarış az önce bitti, bu tahmin oynanmadı. `/gold start` bir av başlatır.
leaving =
    .askLoss = Yarıştan çekiliyor musun? Yenilgi sayılır ve geri dönemezsin.
    .askFree = Yarıştan çekiliyor musun? Bir kaybın olmaz ama geri dönemezsin.
    .done = Yarıştan ayrıldın.

ranking =
    .rule = En çok galibiyet, sonra en çok geçilen yarışçı
    .howToJoin = Girmek için birine karşı bir `/gold race` bitir.
    .line = { FIXED($races) } yarışta **{ FIXED($wins) } galibiyet**, { FIXED($beaten) } rakip geçildi

help =
    .heading = Altın yarışı
    .text = `/gold race` en çok 100 kişilik bir lobi açar. Herkes kendine özel tahtada, 20 hakla, gerçek zamanlı en çok 3 dakika boyunca aynı küpü arar. Altın bulunduktan kısa süre sonra yarış biter. En az denemeyle bulan, eşitlikte en hızlı olan kazanır; bulamayanlar en iyi sinyallerine göre sıralanır. Yarışırken `/gold guess`, `show` ve `quit` yarış için geçerlidir.
    .button = Yarış başlat

command =
    .race = Bir küp altın için kanaldakilerle zamana karşı yarış
    .difficulty = Binanın boyutu (varsayılan: orta)
