//! Checks certificates without reading the system's at start-up, which would double a cold start.

use std::sync::{Arc, OnceLock};

use parlour_app::ports::Cause;
use rustls::client::WebPkiServerVerifier;
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::CryptoProvider;
use rustls::crypto::ring::kx_group::{SECP256R1, SECP384R1, X25519};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{ClientConfig, DigitallySignedStruct, Error, RootCertStore, SignatureScheme};

pub fn client_config(ca_bundle: Option<String>) -> Result<ClientConfig, Cause> {
    let roots = Roots::new(ca_bundle)?;
    let builder = ClientConfig::builder_with_provider(Arc::clone(&roots.provider))
        .with_safe_default_protocol_versions()?;
    Ok(builder.dangerous().with_custom_certificate_verifier(Arc::new(roots)).with_no_client_auth())
}

fn verifier(
    roots: RootCertStore,
    provider: &Arc<CryptoProvider>,
) -> Result<Arc<WebPkiServerVerifier>, Cause> {
    Ok(WebPkiServerVerifier::builder_with_provider(roots.into(), Arc::clone(provider)).build()?)
}

type Lazy = OnceLock<Option<Arc<WebPkiServerVerifier>>>;

/// Mozilla's roots are compiled in. `AWS_CA_BUNDLE`'s and the system's are read only for a certificate that needs them.
#[derive(Debug)]
struct Roots {
    public: Arc<WebPkiServerVerifier>,
    ca_bundle: Option<String>,
    bundled: Lazy,
    system: Lazy,
    provider: Arc<CryptoProvider>,
}

impl Roots {
    fn new(ca_bundle: Option<String>) -> Result<Self, Cause> {
        #[expect(deprecated, reason = "aws-lc-rs has post-quantum key exchange, but a slower cold start")]
        let usual = rustls::crypto::ring::default_provider();
        // The usual first choice, P-384, adds milliseconds to each side of a handshake.
        let provider = Arc::new(CryptoProvider { kx_groups: vec![X25519, SECP256R1, SECP384R1], ..usual });
        let public = verifier(RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.into() }, &provider)?;
        Ok(Self { public, ca_bundle, bundled: OnceLock::new(), system: OnceLock::new(), provider })
    }

    fn load<'a>(
        &self,
        lazy: &'a Lazy,
        read: impl FnOnce() -> Vec<CertificateDer<'static>>,
    ) -> Option<&'a WebPkiServerVerifier> {
        let build = || {
            let mut roots = RootCertStore::empty();
            roots.add_parsable_certificates(read());
            verifier(roots, &self.provider).ok()
        };
        lazy.get_or_init(build).as_deref()
    }

    fn read_bundle(&self) -> Vec<CertificateDer<'static>> {
        self.ca_bundle
            .iter()
            .flat_map(CertificateDer::pem_file_iter)
            .flatten()
            .map_while(Result::ok)
            .collect()
    }
}

impl ServerCertVerifier for Roots {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer,
        chain: &[CertificateDer],
        name: &ServerName,
        ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        let check =
            |roots: &WebPkiServerVerifier| roots.verify_server_cert(certificate, chain, name, ocsp, now);
        let by_bundle = || check(self.load(&self.bundled, || self.read_bundle())?).ok();
        let by_system =
            || check(self.load(&self.system, || rustls_native_certs::load_native_certs().certs)?).ok();
        check(&self.public).or_else(|refusal| by_bundle().or_else(by_system).ok_or(refusal))
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.public.verify_tls12_signature(message, certificate, signature)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        self.public.verify_tls13_signature(message, certificate, signature)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.public.supported_verify_schemes()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/certificates");

    /// The certificate is for store.test, from 2026 to 2036.
    fn is_trusted(bundle: Option<&str>, host: &str, year: u64) -> bool {
        let certificate = CertificateDer::from_pem_file(format!("{FOLDER}/store.pem")).unwrap();
        let now = UnixTime::since_unix_epoch(Duration::from_secs((year - 1970) * 365 * 86_400));
        let roots = Roots::new(bundle.map(|file| format!("{FOLDER}/{file}"))).unwrap();
        roots.verify_server_cert(&certificate, &[], &host.try_into().unwrap(), &[], now).is_ok()
    }

    #[test]
    fn a_private_authority_is_trusted_only_when_it_is_named() {
        assert!(is_trusted(Some("authority.pem"), "store.test", 2030));
        assert!(!is_trusted(None, "store.test", 2030));
        assert!(!is_trusted(Some("missing.pem"), "store.test", 2030));
    }

    #[test]
    fn names_and_dates_are_still_checked() {
        assert!(!is_trusted(Some("authority.pem"), "other.test", 2030));
        assert!(!is_trusted(Some("authority.pem"), "store.test", 2040));
    }
}
