//! Backpropagation through the network.

use hexroutes_engine::{Activations, Features, Lanes, Network};

/// Adds one position's gradient to `slopes`, which has the network's shape. The errors are the
/// loss's slopes with respect to the logit of the chance and the rating of each target.
pub fn accumulate(
    network: &Network,
    features: &Features,
    seen: &Activations,
    chance_error: f32,
    policy_errors: &[f32],
    slopes: &mut [Lanes],
) {
    let mut query = [0.0; _];
    for (cell, &error) in seen.cells.iter().zip(policy_errors) {
        add(&mut query, &cell.lanes(), error);
    }
    add(&mut slopes[Network::QUERY_BIAS], &query, 1.0);
    add(&mut slopes[Network::VALUE], &seen.summary, chance_error);

    let mut summary = through_product(network, Network::QUERY, &seen.summary, &query, slopes);
    add(&mut summary, &network.rows()[Network::VALUE], chance_error);
    add(
        &mut slopes[Network::HIDDEN_VALUE],
        &seen.hidden,
        chance_error,
    );
    let mut hidden = network.rows()[Network::HIDDEN_VALUE].map(|weight| weight * chance_error);
    through_rectifier(&mut hidden, &seen.hidden);
    add(&mut slopes[Network::HIDDEN_BIAS], &hidden, 1.0);
    let by_hidden = through_product(network, Network::HIDDEN, &seen.summary, &hidden, slopes);
    add(&mut summary, &by_hidden, 1.0);
    through_rectifier(&mut summary, &seen.summary);
    for row in features.board {
        add(
            &mut slopes[Network::BOARD + usize::from(row)],
            &summary,
            1.0,
        );
    }
    add(&mut slopes[Network::LEAD], &summary, features.lead);
    let mean = through_product(network, Network::MEAN, &seen.mean, &summary, slopes);
    let peak = through_product(network, Network::PEAK, &seen.peak, &summary, slopes);

    for (index, (&place, values)) in features.cells.iter().zip(&seen.cells).enumerate() {
        let values = &values.lanes();
        let mut cell: Lanes = std::array::from_fn(|lane| {
            let is_peak = values[lane] == seen.peak[lane];
            mean[lane] * Network::CELL_WEIGHT + if is_peak { peak[lane] } else { 0.0 }
        });
        if let Some(&error) = policy_errors.get(index) {
            add(&mut cell, &seen.query, error);
        }
        through_rectifier(&mut cell, values);
        for row in features.rows_of(place) {
            add(&mut slopes[row], &cell, 1.0);
        }
    }
}

/// Takes the slopes of a matrix product's output back to its weights, and returns its input's.
fn through_product(
    network: &Network,
    first_row: usize,
    input: &Lanes,
    output: &Lanes,
    slopes: &mut [Lanes],
) -> Lanes {
    std::array::from_fn(|lane| {
        add(&mut slopes[first_row + lane], output, input[lane]);
        Network::dot(&network.rows()[first_row + lane], output)
    })
}

fn through_rectifier(slopes: &mut Lanes, values: &Lanes) {
    for (slope, &value) in slopes.iter_mut().zip(values) {
        *slope = if value > 0.0 { *slope } else { 0.0 };
    }
}

#[inline]
fn add(sum: &mut Lanes, lanes: &Lanes, factor: f32) {
    for (sum, lane) in sum.iter_mut().zip(lanes) {
        *sum += lane * factor;
    }
}
