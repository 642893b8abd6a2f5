description = Dehşeeet Zindanı: altını kap ve kaç, gerçek zamanlı
subcommand =
    .start = Bu kanalda bir lobi aç
    .join = Bu kanaldaki akına katıl
    .move = Tek bir adım at
    .look = Piyonunu yakından gör, sana özel düğmelerle oyna
    .pickup = Üstünde durduğun altını topla
    .hello = Daha ne kadar altın gerekiyor
    .id = Numaran ve piyonun
    .map = Tüm akıncılarla birlikte harita
    .show = Tahtayı yeniden aşağı getir
    .quit = Akından ayrıl; hareket ettiysen yenilgi sayılabilir
    .connect = Kendi programını akına katmak için kod al
    .help = Nasıl oynanır
option =
    .mode = Akın nasıl kazanılır (varsayılan: yarış)
    .size = Yeni zindanın boyutu (varsayılan: orta, ekiple birlikte büyür)
    .bots = Kaç bot oynasın (varsayılan: 2)
    .level = Botlar ne kadar iyi olsun (varsayılan: normal)
    .fog = Yalnızca akıncıların gördüğü yerleri göster (varsayılan: açık)
    .map = Yeni bir zindan yerine hazır bir harita
    .file = Kendi harita dosyan (derecesiz)
    .classic = Tek tek adımlar, Topla düğmesi, canavar yok (varsayılan: kapalı)
    .direction = Hangi yöne
choice =
    .race = yarış: ilk çıkan kazanır
    .team = takım: altınları birleştirin, zamanında çıkın
    .small = küçük: en çok { $seats } akıncı
    .medium = orta: en çok { $seats } akıncı
    .large = büyük: en çok { $seats } akıncı
    .easy = kolay
    .normal = normal
    .hard = zor
    .N = kuzey
    .S = güney
    .E = doğu
    .W = batı

noRaid = Bu kanalda katılabileceğin bir akın yok. `/dungeon start` ile açabilirsin.
inParty = Ekiptesin. Akın **Başlat** ile başlar.
badDirection = Kuzeye, güneye, doğuya ya da batıya git.
badChoice =
    .notListed = Modu, boyutu ve seviyeyi Discord’un sunduğu listelerden seç.
    .bots = Bir akında 0–{ $maxBots } bot olabilir.
    .noSuchMap = Böyle bir harita yok. Şunları dene: { $maps }.
    .mapAndSize = Hazır haritanın boyutu bellidir: ya `size` ya da `map` seç.
    .fileAndMap = Eklediğin harita `map` ve `size` yerine geçer: onları boş bırak.
connect =
    .switchedOff = Burada programlar akına katılamaz: botu işleten kişi `DUNGEON_PORT` ayarını yapmamış. `goldhall dungeon serve` ile onlara kendin bir zindan açabilirsin.
    .address = Programını `{ $address }` adresine bağla ve ilk satır olarak şunu gönder:
    .terminal = Ya da terminalde oyna. `--bot` eklersen yerleşik bot senin yerine oynar:
    .terms = Kod tek kullanımlık ve { $wait } geçerli (bitiş: { $at }). Kimseyle paylaşma: giren, senin botun olarak görünür. Puan kazandırmaz.
    .onlyWatching = Yalnızca izlemek için programının lobiye girmesini bekle, ekipteysen **Ayrıl** düğmesine bas. Bir kaybın olmaz; kurucu yine de **Başlat** diyebilir.

help =
    .title = { $game } nasıl oynanır
    .rulesHeading = Akın
    .running = Altın topla, sonra bir çıkışa ulaş. Oka basınca karar vermen gereken bir yere dek **koşar**, yoldaki sikkeleri toplarsın. Sıra yok: herkes aynı anda oynar, koşarken bastığın düğme de koşunun ardından işlenir.
    .monster = Bir **canavar** uyanır ve en çok altını olanı kovalar. Üstünde altın varken yakınında kalırsan seni yakalar: altının yarısını düşürür, kısa bir süre güvende olursun. Sen daha hızlısın: durma, çıkmazlara girme.
    .modes = **Yarış**: ilk çıkan kazanır, kalanlar altın sayısına göre sıralanır. **Takım**: altınları birleştirin, zindan çökmeden kaçın.
    .sight = İki kare uzağa kadar görürsün; tahta ise herkesin gördüğü her yeri gösterir. İnsanların piyonu yuvarlak, botlarınki karedir.
    .commandsHeading = Komutlar
    .commands =
        `/dungeon start` lobi açar. `mode`, `size` ya da `map`, `bots`, `level` ve `fog` seçebilirsin. `classic` oyunda tek tek adımlar ve **Topla** vardır, canavar yoktur.
        `/dungeon look` ya da **Bak** seni yakından gösterir ve sana özel bir kumanda verir: kalabalıkta birebir.
        `/dungeon join` ile katılır, `quit` ile ayrılırsın. `move` tek adım atar, `pickup` sikke toplar.
        `/dungeon hello` daha kaç altın gerektiğini, `id` numaranı söyler; `map` herkesi gösterir.
        `/dungeon show` tahtayı yeniden aşağı getirir.
        `/dungeon start file:` eklediğin haritayı oynatır, `/dungeon connect` kendi programını oyuna katar.
    .fairPlayHeading = Adil oyun
    .fairPlay = Bir koşu, adımları kadar zaman alır. Hareket ettikten sonra ayrılır ya da { $seconds } saniye hiçbir şey yapmazsan altınını düşürür ve yenilmiş sayılırsın. Yolu tıkayan kenara alınır. Sonradan katılabilirsin ama derecesiz oynarsın.
    .start = Akın başlat
