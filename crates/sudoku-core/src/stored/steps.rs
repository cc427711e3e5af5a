//! The stored form of a case. The other parts of a step derive theirs.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::Refusal;
use crate::explain::{Case, Impasse, Inference};

stored_as!(Case, StoredCase, store_case, load_case);

#[derive(Serialize, Deserialize)]
#[serde(rename = "Case", deny_unknown_fields)]
struct StoredCase {
    inferences: Vec<Inference>,
    impasse: Option<Impasse>,
}

fn store_case(case: &Case) -> Result<StoredCase, Refusal> {
    let Case {
        inferences,
        impasse,
    } = case.clone();
    Ok(StoredCase {
        inferences,
        impasse,
    })
}

fn load_case(
    StoredCase {
        inferences,
        impasse,
    }: StoredCase,
) -> Result<Case, Refusal> {
    if inferences.is_empty() {
        return Err("a case has no assumption".into());
    }
    for (place, inference) in inferences.iter().enumerate() {
        if inference.parents.iter().any(|&parent| parent >= place) {
            return Err("an inference rests on one that does not come before it".into());
        }
    }
    Ok(Case {
        inferences,
        impasse,
    })
}
