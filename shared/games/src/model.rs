//! Chances from a fitted model: each outcome has a score, and its chance is in proportion to e^score.

pub fn shares<const N: usize>(outcomes: &[[f64; N]], weights: &[f64]) -> Vec<f64> {
    let score = |features: &[f64; N]| features.iter().zip(weights).map(|(a, b)| a * b).sum();
    let scores: Vec<f64> = outcomes.iter().map(score).collect();
    let highest = scores.iter().copied().fold(f64::MIN, f64::max);
    let total: f64 = scores.iter().map(|score| (score - highest).exp()).sum();
    scores.iter().map(|score| (score - highest).exp() / total).collect()
}

#[cfg(test)]
pub mod fitting {
    use super::shares;

    /// Keeps weights small where the games say little about them.
    const RIDGE: f64 = 3.0;

    /// The features of each outcome, and which one came true.
    pub type Example<const N: usize> = (Vec<[f64; N]>, usize);

    /// The weights under which what came true was likeliest, by Newton's method.
    pub fn fit<const N: usize>(examples: &[Example<N>]) -> [f64; N] {
        let mut weights = [0.0; N];
        for _ in 0..12 {
            improve(&mut weights, examples);
        }
        assert!(weights.iter().all(|weight| weight.is_finite()));
        weights
    }

    /// The play-outs' own variance is taken off, so that a few of them are enough.
    pub fn squared_error(share: f64, wins: usize, play_outs: usize) -> f64 {
        let seen = wins as f64 / play_outs as f64;
        (share - seen).powi(2) - seen * (1.0 - seen) / (play_outs - 1) as f64
    }

    fn improve<const N: usize>(weights: &mut [f64; N], examples: &[Example<N>]) {
        let mut slope = weights.map(|weight| -RIDGE * weight);
        let mut curvature: [[f64; N]; N] =
            std::array::from_fn(|i| std::array::from_fn(|j| if i == j { RIDGE } else { 0.0 }));
        for (seats, winner) in examples {
            let shares = shares(seats, weights);
            let mean: [f64; N] =
                std::array::from_fn(|i| seats.iter().zip(&shares).map(|(x, p)| x[i] * p).sum());
            for i in 0..N {
                slope[i] += seats[*winner][i] - mean[i];
                for (x, share) in seats.iter().zip(&shares) {
                    for j in 0..N {
                        curvature[i][j] += share * (x[i] - mean[i]) * (x[j] - mean[j]);
                    }
                }
            }
        }
        for pivot in 0..N {
            let pivot_row = curvature[pivot];
            for row in (0..N).filter(|row| *row != pivot) {
                let factor = curvature[row][pivot] / pivot_row[pivot];
                curvature[row] = std::array::from_fn(|j| curvature[row][j] - factor * pivot_row[j]);
                slope[row] -= factor * slope[pivot];
            }
        }
        for i in 0..N {
            weights[i] += slope[i] / curvature[i][i];
        }
    }
}
