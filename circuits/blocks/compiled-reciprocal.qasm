OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  ry(0.3295294232601081) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.44681657374501493) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.12540685379270652) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.4340252309038822) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(-1.099076658111015) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.22502864329717112) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.5738324572752274) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.158690520790081) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
}
gate fitted_reciprocal _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  multiplexed_ry _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3;
}
qubit[3] clock;
qubit[1] flag;
fitted_reciprocal clock[0], clock[1], clock[2], flag[0];
