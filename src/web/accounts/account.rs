//! The account page and its forms. A guest gets the parts that need no password.

use askama::Template;
use chrono_tz::{TZ_VARIANTS, Tz};
use serde::Deserialize;
use uuid::Uuid;

use super::{WRONG_PASSWORD, check_password, mail_confirmation, suspension};
use crate::{
    accounts::{
        Learner,
        credentials::Email,
        emails,
        learners::{self, Profile},
        passwords,
        sign_ins::{self, SignIn},
    },
    discussion::own_data,
    web::{
        error::{Error, Refused, Reply, see, show},
        form::{Form, Path, Present, Query},
        layout::Layout,
        visit::Visit,
        words,
    },
};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Fields {
    done: String,
    time_zone: String,
    email: String,
    password: String,
    new_password: String,
    confirm: Present,
    notices: Present,
}

#[derive(Default)]
struct Faults {
    time_zone: Option<String>,
    email: Option<String>,
    password: Option<String>,
    new_password: Option<String>,
    delete: Option<String>,
}

#[derive(Template)]
#[template(path = "accounts/account.html")]
struct AccountPage<'a> {
    layout: Layout,
    learner: &'a Learner,
    profile: Profile,
    devices: Vec<SignIn>,
    has_mail: bool,
    faults: Faults,
}

async fn account_page(visit: &Visit, faults: Faults) -> Result<AccountPage<'_>, Error> {
    let (learner, pool) = (visit.known()?, &visit.app.pool);
    let (profile, devices) = (learners::profile(pool, learner.id).await?, sign_ins::list(pool, learner.id).await?);
    Ok(AccountPage {
        layout: Layout::new(visit, "Your account"),
        learner,
        profile,
        devices,
        has_mail: visit.app.settings.mail,
        faults,
    })
}

pub async fn page(visit: Visit, Query(asked): Query<Fields>) -> Reply {
    let mut page = account_page(&visit, Faults::default()).await?;
    page.layout = page.layout.notice(match asked.done.as_str() {
        "details" => Some("Your details are saved."),
        "password" => Some("Your password is changed, and your other devices are signed out."),
        "mailed" => Some("A link to confirm your address is on its way."),
        "confirmed" => Some("Your address is confirmed."),
        "devices" => Some("Signed out there."),
        _ => None,
    });
    show(&page)
}

pub async fn set_details(visit: Visit, Form(fields): Form<Fields>) -> Reply {
    let (learner, pool) = (visit.known()?, &visit.app.pool);
    let zone = fields.time_zone.parse::<Tz>().map_err(|_| "Choose a time zone from the list.".to_owned());
    let mut email = Email::parse(&fields.email).map(|email| email.filter(|_| !learner.is_guest()));
    let mut is_new = false;
    if let (true, Some(username), Ok(typed)) = (visit.app.settings.mail, &learner.username, &email) {
        is_new = learners::profile(pool, learner.id).await?.email.as_deref() != typed.as_ref().map(Email::as_str);
        // The address can reset the password, so a borrowed browser must not be enough to change it.
        let wrong = "To change the address, give your current password below.";
        if is_new && let Err((_, why)) = check_password(&visit, username, &fields.password, wrong).await? {
            email = Err(why);
        }
    }
    match (zone, email) {
        (Ok(zone), Ok(email)) => {
            learners::set_details(pool, learner.id, zone, email.as_ref()).await?;
            if let Some(email) = email.filter(|_| is_new) {
                mail_confirmation(&visit, learner.id, email.as_str()).await??;
                return see("/account?done=mailed");
            }
            see("/account?done=details")
        }
        (zone, email) => {
            let mut page =
                account_page(&visit, Faults { time_zone: zone.err(), email: email.err(), ..Faults::default() }).await?;
            (page.profile.time_zone, page.profile.email) = (fields.time_zone, Some(fields.email));
            Refused::Invalid.show(&page)
        }
    }
}

/// Chooses notices by mail, or for an address that is not yet confirmed, sends the link again.
pub async fn set_mail(visit: Visit, Form(fields): Form<Fields>) -> Reply {
    let (id, pool) = (visit.account()?.id, &visit.app.pool);
    let profile = learners::profile(pool, id).await?;
    if let Some(email) = profile.email.filter(|_| visit.app.settings.mail && !profile.email_confirmed) {
        mail_confirmation(&visit, id, &email).await??;
        return see("/account?done=mailed");
    }
    emails::set_notices(pool, id, fields.notices.0).await?;
    see("/account?done=details")
}

pub async fn set_password(visit: Visit, Form(fields): Form<Fields>) -> Reply {
    let learner = visit.account()?;
    let username = learner.username.as_deref().unwrap_or_default();
    if let Err((refused, why)) = check_password(&visit, username, &fields.password, WRONG_PASSWORD).await? {
        return refused.show(&account_page(&visit, Faults { password: Some(why), ..Faults::default() }).await?);
    }
    let hashed = match passwords::hash_new(&fields.new_password, username).await {
        Ok(hashed) => hashed,
        Err(why) => {
            return Refused::Invalid
                .show(&account_page(&visit, Faults { new_password: Some(why), ..Faults::default() }).await?);
        }
    };
    let mut db = visit.app.pool.begin().await?;
    learners::set_password(&mut db, learner.id, &hashed).await?;
    let token = sign_ins::start(&mut db, learner.id, &visit.client.user_agent).await?;
    db.commit().await?;
    visit.set_cookie(Some(token));
    see("/account?done=password")
}

pub async fn end_device(visit: Visit, Path(id): Path<Uuid>) -> Reply {
    let ended = sign_ins::end(&mut *visit.app.pool.acquire().await?, visit.account()?.id, id).await?;
    if ended { see("/account?done=devices") } else { Err(Error::NotFound("signed-in device")) }
}

pub async fn end_other_devices(visit: Visit) -> Reply {
    let learner = visit.account()?;
    sign_ins::end_others(&visit.app.pool, learner.id, learner.sign_in).await?;
    see("/account?done=devices")
}

pub async fn delete(visit: Visit, Form(fields): Form<Fields>) -> Reply {
    let learner = visit.known()?;
    let refuse = async |refused: Refused, why: &str| {
        refused.show(&account_page(&visit, Faults { delete: Some(why.into()), ..Faults::default() }).await?)
    };
    if !fields.confirm.0 {
        return refuse(Refused::Invalid, "Tick the box to confirm.").await;
    }
    if let Some(username) = &learner.username
        && let Err((refused, why)) = check_password(&visit, username, &fields.password, WRONG_PASSWORD).await?
    {
        return refuse(refused, &why).await;
    }
    let mut db = visit.app.pool.begin().await?;
    if learners::is_last_admin(&mut db, learner.id).await? {
        db.rollback().await?;
        return refuse(
            Refused::Conflict,
            "You are the only administrator. Make another before you delete this account.",
        )
        .await;
    }
    own_data::erase(&mut db, learner.id, None).await?;
    learners::delete(&mut db, learner.id).await?;
    db.commit().await?;
    visit.set_cookie(None);
    see("/?deleted=on")
}
