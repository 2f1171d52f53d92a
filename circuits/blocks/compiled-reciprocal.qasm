OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  ry(0.32952942326010737) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.44681657374501627) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.12540685379270664) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.4340252309038818) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(-1.099076658111016) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.22502864329717057) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.573832457275228) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.15869052079007961) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
}
gate fitted_reciprocal _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  multiplexed_ry _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3;
}
qubit[3] clock;
qubit[1] flag;
fitted_reciprocal clock[0], clock[1], clock[2], flag[0];
