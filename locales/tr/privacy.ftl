description = Hakkında neler saklanıyor, nasıl dışa aktarır ya da silersin

title = 🔒 Goldhall neleri saklar
storedName = Oynadığın her sunucuda Discord kimliğin ve görünen adın.
storedGames = Oyunların, oyun gecelerin, hamlelerin ve oynandıkları kanal; bittikten sonra { $days } gün boyunca.
storedResults = Sen silene kadar sonuçların, sıraların, rozetlerin, serin ve düelloların.
storedLimits = Bugün kimleri geride bıraktığın (puan sınırı için). Ertesi gün silinir.
storedRitual = Hatırlatıcın, kayıtların, şampiyon rolün ve 90 gün boyunca moderatörlerin seninle ilgili işlemleri.
dailyMark = Bugünün avına başladıktan sonra verilerini silersen, adını ve kimliğini içermeyen bir işaret ikinci kez oynamanı engeller. Gün bitince o da silinir.
limits = Goldhall mesajlarını okuyamaz, adlar Discord dışına yalnızca `/watch` bağlantısıyla ya da zindandaki bir oyuncunun programına çıkar. Bir sunucunun verileri, bot oradan çıkarıldıktan ya da komutları orada botsuz son kez kullanıldıktan { $days } gün sonra silinir.
policy = Gizlilik politikası
backups = Son { $count } günlük yedek saklanır; sildiklerin, yerlerini yenileri alana dek bunlarda kalır. Diğer kopyalar botu işleten kişiye bağlıdır.
backupsByOperator = Silme işlemi, botu işleten kişinin aldığı yedekleri kapsamaz. Bunların ne kadar saklandığı onun gizlilik politikasında yazar.
otherHosts = Bu bot birkaç makinede çalışıyor; bu düğmeler yalnızca bu sunucunun bulunduğu makineye ulaşır. Oynadığın diğer yerlerde de /privacy kullan ya da botu işleten kişiye başvur.

exportButton = İndir
exported = Hakkında sakladıklarım burada.
exportedCompressed = Hakkında sakladıklarım burada. Dosya büyük olduğu için sıkıştırıldı; okumak için açman gerekir.
exportUnderWay = Verilerin zaten yolda.
exportTooLarge = Verilerin sıkıştırılsa da Discord’un burada izin verdiği boyutu aşıyor. Botu işleten kişiden bir kopya iste.
cannotAttach = Burada **Dosya Ekle** iznim yok. `/privacy` komutunu bana direkt mesajda kullan.

deleteButton = Verilerimi sil
confirmTitle = Hakkındaki her şey silinsin mi?
confirmText = Süren tüm oyunlardan ayrılırsın, tek başına oynadıklarının tahtası, hâlâ erişebiliyorsam kaldırılır. Tüm sunuculardaki sonuçların, sıralamaların, rozetlerin, serilerin, düelloların, hatırlatmaların ve şampiyon rolün silinir, davetler yeniden açılır; başkalarının kayıtlı oyunlarında “Biri” olarak görünürsün. Bu işlem geri alınamaz.
staysTitle = Kalanlar
staysMessages = Eski tahtalar, sıralamalar ve özetler gibi Discord’a gönderilmiş mesajlarda adın görünmeye devam edebilir. Bunları bir moderatör silebilir.
staysBar = Bir sunucuda oyun yasağın varsa o da kalır; kimliğin yerine anahtarlı bir özet değeri (hash) tutulur.
staysRecord = Bir yedek geri yüklendiğinde verilerin dönmesin diye, adını ve kimliğini içermeyen bir silme kaydı.
cancelButton = Vazgeç
deletedTitle = Verilerin silindi
deleted = { FIXED($games) } oyundan çıkarıldın ve { FIXED($results) } sonucun silindi. Daha önce gönderilmiş diğer mesajlar, biri silene kadar Discord’da kalır.
